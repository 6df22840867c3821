import { expect, test } from 'vitest';
import { leadsIn } from '../../src/sweep/leads.js';

const SAMPLER =
  'com.android.internal.app.IAppOpsService#reportRuntimeAppOpAccessMessageAndGetConfig';
const replyOf = (value) => ({
  got: { isSent: true, reply: [value], callbacks: [] },
  trace: [],
  faults: [],
  ids: [],
  otherUid: 10_001,
});
const leadsOf = (method) => {
  const calls = [['dpc.absent'], ['dpc.bystander'], ['dpc.never.installed']];
  const played = {
    round: { method, attempts: [{ calls }] },
    seeds: {},
    replies: [[-1, 33, -1].map(replyOf)],
  };
  return leadsIn(played, () => false).map(({ kind, flaw }) => [kind, flaw]);
};

test('an answer that differs for the installed app tells of it', () => {
  expect(leadsOf({ id: 'IIds#get' })).toEqual([['tells', undefined]]);
});

test("a name that stock code draws by lot is a doubt, and a build's own code is not excused", () => {
  expect(leadsOf({ id: SAMPLER })).toEqual([['tells', 'the service samples one name by lot']]);
  expect(leadsOf({ id: SAMPLER, isOwn: true })).toEqual([['tells', undefined]]);
});
