import { expect, test } from 'vitest';
import { parseSpecFile } from '../../src/files/spec-file.js';
import { planSpec } from '../../src/run/plan.js';

const UID = 'call: "android.os.Process#myUid()"';
const plan = async (keys) =>
  planSpec(
    parseSpecFile(
      'a.dpc.yaml',
      `dpc: 1
title: Actions
release: 13
cases:
  - { name: a, call: "android.content.pm.PackageManager#getPackagesForUid(int)", expect: { allowed: true }, ${keys} }
`,
    ),
  );

test.for([
  ['app: { before: [{ restart: true, by: dairy }] }, others: { diary: {} }', 'no app "dairy"'],
  ['app: { before: [{ grant: [CAMERA] }] }', 'does not ask for CAMERA'],
  ['app: { before: [{ leave: true, restart: true }] }', 'exactly one of'],
  ['app: { before: [{ leave: true, save: a }] }', 'only a call has'],
  ['app: { takes: { uid: mine } }', 'No earlier action saves "mine"'],
  [`app: { takes: { uid: mine }, after: [{ ${UID}, save: mine }] }`, 'No earlier action saves'],
  [`app: { before: [{ ${UID}, save: diary }] }, others: { diary: {} }`, 'Choose another'],
  ['app: { user: work, before: [{ addUser: work }] }', 'is there already'],
  ['app: { package: a.b }, others: { diary: { package: a.b } }', 'its own package'],
  ['seed: other-app, others: { diary: { package: a.b } }', 'none a "package"'],
  ['app: { user: second }', 'state: background'],
  ['app: { takes: { pid: app } }', 'has no parameter "pid"'],
  ['app: { before: [{ call: "android.os.Process#myUidd()" }] }', 'myUidd'],
])('%s is refused', async ([keys, message]) => {
  await expect(plan(keys)).rejects.toThrow(message);
});

test('a call takes what an earlier one saved, and an update lets the app be granted more', async () => {
  const before = `[{ ${UID}, save: mine }, { update: { declared: [CAMERA] } }, { grant: [CAMERA] }]`;
  const { cases } = await plan(`app: { takes: { uid: mine }, before: ${before} }`);
  expect(cases[0].app.before.at(-1)).toEqual({ grant: ['android.permission.CAMERA'] });
});
