import { expect, test } from 'vitest';
import { judge } from '../../src/judge/judge.js';
import { gainsOf } from '../../src/judge/gains.js';
import { search } from '../../src/permissions/search.js';
import { observed, question, SEEDS, threw } from '../support/observations.js';

const PROTECTIONS = { A: 'signature', B: 'signature', EXTRA: 'normal', ROLE: 'internal' };
const SDK = {
  permissions: new Map(
    Object.entries(PROTECTIONS).map(([name, base]) => [
      `android.permission.${name}`,
      { protection: [base] },
    ]),
  ),
};
const USER = { name: 'userId', type: 'int' };
const refusal = (message = 'no') => ({
  returned: undefined,
  thrown: { ...threw('java.lang.SecurityException').thrown, message },
});

/** A service is a function from what its caller holds and passes to how the call ends. */
function searchOf(service, needs, { parameters = [], ...more } = {}) {
  const requirement = { call: 'a.B#read()', method: { name: 'read', parameters }, needs, ...more };
  return search(SDK, requirement, async ({ app = {}, control, expect: promised }) => {
    const asked = question({ expect: promised });
    const [trial, other] = [app, { ...app, ...control }].map(({ granted = [], args = {} }) => {
      const outcome = { ...observed(service(granted, args)), ...more.run };
      return { outcome, gains: gainsOf(asked, outcome) };
    });
    return { ...judge(asked, trial.outcome, other.outcome), trial, control: other, probe: {} };
  });
}

const needing =
  (isEnough, otherwise = refusal()) =>
  (held, args) =>
    isEnough(held, args) ? { returned: 'data' } : otherwise;

test('allOf has a case for each permission, in which the app holds the others', async () => {
  const found = await searchOf(
    needing((held) => held.length === 2),
    [['A'], ['B']],
  );
  expect(found.map(({ written }) => [written.name, written.app.granted])).toEqual([
    ['read() needs A', ['B']],
    ['read() needs B', ['A']],
  ]);
});

test('anyOf has one case, whose control holds the first permission that is enough', async () => {
  const [{ written }] = await searchOf(
    needing((held) => held.includes('B')),
    [['ROLE', 'A', 'B']],
  );
  expect(written).toMatchObject({
    name: 'read() needs ROLE or A or B',
    expect: { throws: 'SecurityException' },
    control: { granted: ['B'] },
    disrupts: true,
  });
  expect(written.app).toBeUndefined();
});

test('both apps get a further permission that the refusal of the control names', async () => {
  const service = needing((held) => held.length === 2, refusal('requires EXTRA'));
  const [{ written }] = await searchOf(service, [['A']]);
  expect([written.app.granted, written.control.granted]).toEqual([['EXTRA'], ['EXTRA', 'A']]);
});

test("another user is named where the app's own needs no permission", async () => {
  const service = needing((held, { userId = 0 }) => userId === 0 || held.includes('A'));
  const [{ written }] = await searchOf(service, [['A']], { parameters: [USER] });
  expect(written.app.args).toEqual({ userId: 10 });
});

test('a silent denial has a case only if the control shows what the app lacks', async () => {
  const [silent] = await searchOf(
    needing((held) => held.includes('A'), { returned: null }),
    [['A']],
  );
  expect(silent).toMatchObject({ kind: 'case', written: { expect: { withheld: true } } });
  const [blind] = await searchOf(() => ({ returned: null }), [['A']]);
  expect(blind).toMatchObject({
    kind: 'fault',
    written: { expect: { throws: 'SecurityException' } },
  });
});

test.each([
  ['fault', {}],
  ['left-out', { excuse: 'it is conditional' }],
  ['left-out', { parameters: [USER] }],
  ['fault', { parameters: [USER], isOwn: true }],
  ['left-out', { run: { decidedBy: ['the library'] } }],
])('an answer for every app is a %s with %j', async (kind, more) => {
  expect(await searchOf(() => ({ returned: 'data' }), [['A']], more)).toMatchObject([{ kind }]);
});

test('a leaked seed is a fault, though other arguments are refused', async () => {
  const service = (held, { userId = 0 }) =>
    userId === 0 || held.includes('A') ? { returned: SEEDS.serial } : refusal();
  expect(await searchOf(service, [['A']], { parameters: [USER] })).toMatchObject([
    { kind: 'fault' },
  ]);
});

test('a refusal of the control too proves nothing', async () => {
  expect(await searchOf(() => refusal(), [['A']])).toMatchObject([{ kind: 'left-out' }]);
});

test('a one-way call that tells the app nothing is no fault of the documentation', async () => {
  const kindWith = async (isOneWay) =>
    (await searchOf(() => ({ returned: null }), [['A']], { run: { isOneWay } }))[0].kind;
  expect(await kindWith(false)).toBe('fault');
  expect(await kindWith(true)).toBe('left-out');
});
