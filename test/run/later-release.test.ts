import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runSpecs } from '../../src/run/run-specs.js';
import { resolveSettings } from '../../src/run/settings.js';
import { DRIVER_ABILITIES } from '../../src/targets/harness/abilities.js';
import { folderWith } from '../support/files.js';

const CASES = `
  - { name: absent, call: 'android.os.Build#getNew()', expect: { absent: true } }
  - { name: removed, call: 'android.os.Build#getSerial()', expect: { absent: true } }
  - { name: new, call: 'android.os.Build#getNew()', expect: { allowed: true } }
`;

/** Each case's results on devices of these levels, none of which runs anything. */
async function resultsOf(release, levels) {
  const root = folderWith({
    'a.dpc.yaml': `dpc: 1\ntitle: A\nrelease: ${release}\ncases:${CASES}`,
  });
  const rigs = levels.map((apiLevel) => ({
    build: { target: `adb:${apiLevel}`, kind: 'device', apiLevel },
    abilities: DRIVER_ABILITIES,
  }));
  const target = { rigsFor: async () => rigs, finishRun: async () => [], close: async () => {} };
  return runSpecs([join(root, 'a.dpc.yaml')], resolveSettings({}, root, {}), { target });
}
const outcomesOf = (results) =>
  results.map((one) => one.map(({ skip, verdict }) => skip ?? verdict));

test("an older jar neither judges a later release, nor fails an earlier one's run", async () => {
  const results = await resultsOf(17, [33, 37]);
  expect(outcomesOf(results)).toEqual([
    ['other-release', 'unobservable'],
    ['other-release', 'unobservable'],
    ['other-release', 'error'],
  ]);
  expect(results[2][1]).toMatchObject({
    reason: expect.stringMatching(/no method getNew in Android 16.*no jar for Android 17.*upgrade/),
    position: { line: 7 },
  });
});

test("a name that a release's own jar lacks is an error on any build", async () => {
  expect(outcomesOf(await resultsOf(16, [33])).at(-1)).toEqual(['error']);
});
