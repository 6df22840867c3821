import { expect, test } from 'vitest';
import { conclude } from '../../src/report/conclude.js';
import { caseResult } from '../support/observations.js';

const RAN = caseResult();
const SKIPPED = caseResult({ verdict: 'skipped' });
const ABSENT = caseResult({ expect: { absent: true } });
const WATCHED = caseResult({ spec: 'me.watch.yaml', target: 'watch:gitea' });
const ELSEWHERE = { ...SKIPPED, target: 'other' };

test.each([
  ['a case that ran', [RAN, SKIPPED], 'named', true],
  ['only what the index answers', [ABSENT], 'named', false],
  ['the same, where no build is named', [ABSENT], 'per-release', true],
  ['that and skips', [ABSENT, SKIPPED], 'per-release', false],
  ["a watch file's pass and skips", [WATCHED, SKIPPED], 'per-release', false],
  ["a watch file's pass, and every case filtered out", [WATCHED], 'named', false],
  ["a watch file's pass, where no spec is selected", [WATCHED], undefined, true],
  ['a named build on which nothing ran', [RAN, ELSEWHERE], 'named', false],
  ['a release on which nothing ran', [RAN, ELSEWHERE], 'per-release', true],
])('whether a run passes with %s', (_, cases, scope, ok) => {
  expect(conclude({ startedAt: new Date(), cases, scope }).ok).toBe(ok);
});
