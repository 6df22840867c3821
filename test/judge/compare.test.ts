import { expect, test } from 'vitest';
import { withComparison } from '../../src/judge/compare.js';
import { judge } from '../../src/judge/judge.js';
import { observed, question, threw } from '../support/observations.js';

const SAME = { sameAs: { args: { name: 'dpc.absent' } } };
const DIFFERS = { differsFrom: { package: 'a.b' } };
const ARGS = [
  ['dpc.bystander', 'dpc.absent'],
  [1, 0],
];
const run = (observation, rest) => ({ ...observed(observation), decidedBy: ['A#b'], ...rest });
const giving = (returned) => () => run({ returned });
const throwing = (type, message) => () =>
  run({ returned: undefined, thrown: { types: [`java.lang.${type}`], message, stack: '' } });
let clock = 1000;
const ticking = (text) => () => run({ returned: `${text} at ${clock++}` });
const ownUid = (uid) => () => run({ returned: `uid ${uid}` }, { ids: [uid] });
const unasked = () => run({ returned: null }, { decidedBy: ['the library'] });

async function verdictOf(wanted, app, other) {
  const asked = question({ expect: wanted, replacedArgs: ARGS });
  const control = other();
  const rerun = async (who) => (who === 'app' ? app() : other());
  return judge(asked, await withComparison(asked, app(), control, rerun), control).verdict;
}

test.for([
  ['equal results', giving(null), giving(null), 'enforced'],
  ['null and an empty list', giving(null), giving([]), 'violated'],
  ['two placeholders', giving(0), giving(-1), 'violated'],
  ['results that equal the arguments', giving(1), giving(0), 'violated'],
  ['a result and an exception', giving(null), throwing('SecurityException', 'no'), 'violated'],
  [
    'two messages',
    throwing('SecurityException', 'denied'),
    throwing('SecurityException', 'unknown'),
    'violated',
  ],
  [
    'echoes',
    throwing('IllegalArgumentException', 'no dpc.bystander.'),
    throwing('IllegalArgumentException', 'no dpc.absent.'),
    'enforced',
  ],
  [
    'echoed numbers',
    throwing('SecurityException', 'user 1'),
    throwing('SecurityException', 'user 0'),
    'enforced',
  ],
  [
    'an unusable argument',
    throwing('NullPointerException', 'tag'),
    throwing('NullPointerException', 'tag'),
    'inconclusive',
  ],
  ['their own uids', ownUid(10001), ownUid(10002), 'enforced'],
  ['a clock', ticking('none'), ticking('none'), 'enforced'],
  ['a word beside a clock', ticking('hidden'), ticking('none'), 'violated'],
  ['a clock on one side', ticking('none'), giving('none at 0'), 'violated'],
  ['no service', unasked, unasked, 'inconclusive'],
])('sameAs, with %s', async ([, app, other, verdict]) => {
  expect(await verdictOf(SAME, app, other)).toBe(verdict);
});

test.for([
  ['two values', giving('a1'), giving('b2'), 'enforced'],
  ['one value', giving('a1'), giving('a1'), 'violated'],
  ['one value and a clock', ticking('a1'), ticking('a1'), 'skipped'],
  ['no value for the app', giving(null), giving('a1'), 'mismatch'],
  ['no value for either', giving(null), giving(null), 'inconclusive'],
])('differsFrom, with %s', async ([, app, other, verdict]) => {
  expect(await verdictOf(DIFFERS, app, other)).toBe(verdict);
});

test('an exception needs only a control that the same service let return', () => {
  const asked = question({ expect: { throws: 'SecurityException' } });
  const [refused, returned] = [run(threw('java.lang.SecurityException')), run({ returned: null })];
  expect(judge(asked, refused, returned).verdict).toBe('enforced');
  expect(judge(asked, returned, returned).verdict).toBe('mismatch');
  expect(judge(asked, refused, { ...returned, decidedBy: ['C#d'] }).verdict).toBe('inconclusive');
  expect(judge(asked, refused, refused).verdict).toBe('inconclusive');
  expect(judge({ ...asked, effect: 'alarm' }, refused, returned).verdict).toBe('inconclusive');
});

test('a failed action proves nothing, on either side', () => {
  const asked = question({ expect: { withheld: true, beforeCall: true } });
  const [nothing, data] = [run({ returned: null }), run({ returned: 'data' })];
  expect(judge(asked, { ...nothing, failedAction: 'why' }, data).verdict).toBe('inconclusive');
  expect(judge(asked, nothing, { ...data, failedAction: 'why' }).verdict).toBe('inconclusive');
});

test("the other app's name is a seed where the case keeps it secret", () => {
  const seeds = { package: 'a-version' };
  const [named, nothing] = [['dpc.bystander:remote'], []].map((returned) =>
    run({ returned }, { seeds }),
  );
  const asked = question({ expect: { withheld: true }, seed: 'package' });
  const secret = { ...asked, secretName: 'dpc.bystander' };
  expect(judge(secret, nothing, named).verdict).toBe('enforced');
  expect(judge(secret, named, named).verdict).toBe('violated');
  expect(judge(asked, named, named).verdict).toBe('inconclusive');
});

test.for([
  ['the uids of two other apps', ['one', 'two'], [], 'violated'],
  ['the uid of one other app', ['one', 'one'], [], 'enforced'],
  ['the uids that were passed', ['one', 'two'], ['one', 'two'], 'enforced'],
])('%s, which are new in each run', async ([, names, replacedTakes, verdict]) => {
  const quoting = (who) => {
    const otherUids = { one: 10_000 + clock++, two: 10_000 + clock++ };
    return run({ returned: `uid ${otherUids[names[who === 'app' ? 0 : 1]]}` }, { otherUids });
  };
  const asked = question({ expect: SAME, replacedTakes });
  const control = quoting('other');
  const trial = await withComparison(asked, quoting('app'), control, async (who) => quoting(who));
  expect(judge(asked, trial, control).verdict).toBe(verdict);
});
