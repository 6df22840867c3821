import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/toolchain/harness.js';
import { projectWith, userEnvironment } from '../support/project.js';
import { absenceSpec } from '../support/specs.js';

const spec = (name) => absenceSpec(name, { [name]: 'nothing' });
const FILES = Object.fromEntries(
  ['a', 'b', 'c', 'd'].map((name) => [`specs/${name}.dpc.yaml`, spec(name)]),
);
const configWith = (options, rest = '') => ({
  'vitest.config.mjs': `import { dpc } from 'vitest-dpc';\nexport default { plugins: [dpc(${options})], ${rest} };`,
});

async function merged(first, second, env = {}) {
  const project = projectWith(FILES);
  await Promise.all([
    project.start(['run', '--shard=1/2', '--reporter=blob', ...first]),
    project.start(['run', '--shard=2/2', '--reporter=blob', ...second], env),
  ]);
  const { exitCode, faults } = await project.vitest(['run', '--merge-reports']);
  return `${exitCode} ${faults.join(' ')}`;
}

test('shards of unlike targets do not merge', async () => {
  expect(await merged([], [], { DPC_TARGET: 'host:33' })).toMatch(/^1 .*unlike targets/);
});

test('a spec that is in no shard fails the merge', async () => {
  expect(await merged(['a.dpc', 'b.dpc'], [])).toMatch(/^1 .*no shard ran specs\/\w\.dpc\.yaml/);
});

test('a blob that is no shard must judge something', async () => {
  const { faults } = await projectWith(FILES).vitest(['run', '--reporter=blob', '-t', 'none']);
  expect(faults.join()).toMatch(/judged nothing/);
});

test.each([
  ['by default', ''],
  ["with the project's own patterns", "test: { include: ['specs/*.dpc.yaml'] }"],
])('a spec that is saved as .yml fails %s', async (_, rest) => {
  const project = projectWith({ ...FILES, 'specs/e.dpc.yml': spec('e') }, configWith('', rest));
  const { exitCode, output } = await project.vitest(['run']);
  expect([exitCode, output]).toEqual([1, expect.stringMatching(/e\.dpc\.yml ends in .* Rename/)]);
});

test('commands take their settings from the config', async () => {
  const options = "{ reports: 'out', baseline: 'gate.yaml' }";
  const project = projectWith(
    { ...FILES, 'gate.yaml': 'dpc-baseline: 1\nbuilds: []\nend: true\n' },
    configWith(options),
  );
  await project.start(['run']);
  expect((await project.dpc(['baseline'])).stdout).toBe('Wrote gate.yaml.');
  expect((await project.dpc(['baseline', '--only', 'wifi'])).stdout).toContain('picked none');
  expect(project.read('gate.yaml')).toContain('specs/a.dpc.yaml');
  writeFileSync(
    join(project.root, 'other.mjs'),
    configWith("{ overlay: 'gone.jar' }")['vitest.config.mjs'],
  );
  const { exitCode, all } = await project.dpc(['verify', 'specs', '--config', 'other.mjs']);
  expect([exitCode, all]).toEqual([2, expect.stringContaining('gone.jar')]);
});

test('names reach the terminal without their escape codes', async () => {
  const name = 'x\u001b[2J\n::error::y';
  const project = projectWith({ 'a.dpc.yaml': absenceSpec(name, { [name]: 'getSerial' }) });
  const run = await project.vitest(['run', '--reporter=verbose']);
  const { all } = await project.dpc(['baseline', '--reason', name]);
  const known = await project.vitest(['run']);
  expect(known.cases).toMatchObject([{ name, standing: 'known' }]);
  expect(run.output + all + known.output).not.toMatch(/(?![\n\t])\p{Cc}|^\s*::error/mu);
});

test.skipIf(process.platform === 'win32')('a full disk leaves no earlier report', async () => {
  const project = projectWith(FILES);
  expect((await project.vitest(['run'])).exitCode).toBe(0);
  // Vite's own loader needs room for a copy of the config, and stops before any plugin is loaded.
  const vitest = [
    process.execPath,
    join(PACKAGE_ROOT, 'node_modules/vitest/vitest.mjs'),
    'run',
    '--configLoader=native',
  ];
  const { failed } = await execa(
    'sh',
    ['-c', `trap '' XFSZ; ulimit -f 0; exec "$@"`, 'sh', ...vitest],
    {
      cwd: project.root,
      env: userEnvironment(),
      extendEnv: false,
      reject: false,
    },
  );
  const left = ['results.json', 'junit.xml', 'summary.md', 'index.html'].filter((name) =>
    existsSync(join(project.root, 'reports', name)),
  );
  expect([failed, left]).toEqual([true, []]);
});
