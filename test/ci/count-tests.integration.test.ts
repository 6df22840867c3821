import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/toolchain/harness.js';
import { NO_REAL_MODEL } from '../support/model.js';
import { projectWith } from '../support/project.js';
import { reasonFor } from '../support/shared.js';

const REASONS = {
  pages: reasonFor('data/docs'),
  model: NO_REAL_MODEL,
  gitea: 'DPC_TEST_GITEA does not name a Gitea program',
  bluesky: 'DPC_TEST_BLUESKY does not name the folder of its servers',
  node: 'DPC_TEST_NEW_NODE does not name the folder of a Node',
  gradle: 'needs Gradle and an Android SDK',
};
const SKIPS = `test('passes', () => {});
  for (const [name, reason] of Object.entries(${JSON.stringify(REASONS)}))
    test(name, ({ skip }) => skip(reason));`;

/** Runs the tests in `clone`, with only `bin` on the PATH. */
async function count(files) {
  const project = projectWith(files, {});
  const reporters = ['default', join(PACKAGE_ROOT, '.ci/count-tests.js')];
  const flags = ['--root=clone', '--globals', '--pool=threads', '--no-isolate', '--maxWorkers=1'];
  const { exitCode, stdout } = await project.start(
    ['run', ...flags, ...reporters.map((name) => `--reporter=${name}`)],
    { PATH: join(project.root, 'bin') },
  );
  const lines = stdout.split('\n');
  const unexpected = lines.flatMap((line) => /^Unexpected skip: (.*)/.exec(line)?.[1] ?? []);
  return { exitCode, unexpected, last: lines.at(-1) };
}

test('a plain clone without micromamba may skip what it cannot have', async () => {
  expect(await count({ 'clone/a.test.js': SKIPS })).toEqual({
    exitCode: 0,
    unexpected: [],
    last: '1 passed, 0 failed, 6 skipped',
  });
});

test('the same skips fail the run where ../shared and micromamba are there', async () => {
  expect(await count({ 'clone/a.test.js': SKIPS, 'shared/a': '', 'bin/micromamba': '' })).toEqual({
    exitCode: 1,
    unexpected: Object.entries(REASONS).map(([name, reason]) => `a.test.js > ${name}: ${reason}`),
    last: '1 passed, 0 failed, 6 skipped',
  });
});

test('no other skip is expected, and each kind of failure is counted once', async () => {
  const run = await count({
    'bin/gradle': '',
    'clone/a.test.js': `${SKIPS}
      test('browser', ({ skip }) => skip('chromium is not on the PATH'));
      describe.runIf(false)('off', () => test('inner', () => {}));
      test.todo('later');
      test('fails', () => expect(1).toBe(2));
      test('rejects', () => (Promise.reject(new Error('stray')), new Promise(setImmediate)));
      describe('hook', () => {
        beforeAll(() => expect(1).toBe(2));
        describe('below', () => test('never runs', () => {}));
      });`,
    'clone/b.test.js': 'throw new Error("does not load");',
  });
  expect(run).toEqual({
    exitCode: 1,
    unexpected: [
      `a.test.js > gradle: ${REASONS.gradle}`,
      'a.test.js > browser: chromium is not on the PATH',
      'a.test.js > off > inner: no reason given',
      'a.test.js > later: no reason given',
    ],
    last: '2 passed, 4 failed, 10 skipped',
  });
});
