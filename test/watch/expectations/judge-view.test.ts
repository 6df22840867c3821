import { expect, test } from 'vitest';
import { judgeView } from '../../../src/watch/expectations/judge-view.js';

const list = (count, digest = `of ${count}`) => ({ outcome: 'visible', count, digest });
const flag = (value, isOpen) => ({ outcome: 'visible', value, isOpen });
const EMPTY = { outcome: 'empty' };
const DENIED = { outcome: 'denied' };
const UNKNOWN = { outcome: 'unknown', reason: 'auth' };

test.each([
  ['nothing', DENIED, list(2), 'enforced'],
  ['nothing', EMPTY, list(2), 'enforced'],
  ['nothing', list(1), UNKNOWN, 'violated'],
  ['nothing', EMPTY, EMPTY, 'inconclusive'],
  ['nothing', DENIED, DENIED, 'inconclusive'],
  ['nothing', { ...EMPTY, isPartial: true }, list(2), 'inconclusive'],
  ['nothing', DENIED, UNKNOWN, 'error'],
  ['nothing', UNKNOWN, list(2), 'error'],
  ['nothing', { outcome: 'unknown', reason: 'unsupported' }, UNKNOWN, 'skipped'],
  ['something', list(1), undefined, 'enforced'],
  ['something', EMPTY, undefined, 'mismatch'],
  ['something', { ...EMPTY, isPartial: true }, undefined, 'inconclusive'],
  ['everything', list(2), list(2), 'enforced'],
  ['everything', list(2), { ...list(2), isPartial: true }, 'inconclusive'],
  ['everything', list(2, 'others'), list(2), 'mismatch'],
  ['everything', EMPTY, EMPTY, 'inconclusive'],
  [{ atMost: 2 }, list(2), list(3), 'enforced'],
  [{ atMost: 2 }, list(3), list(3), 'violated'],
  [{ atMost: 2 }, list(2), list(2), 'inconclusive'],
  [{ asManyAs: 'count' }, list(2), { outcome: 'visible', value: 2 }, 'enforced'],
  [{ asManyAs: 'count' }, EMPTY, { outcome: 'visible', value: 1 }, 'mismatch'],
  [{ asManyAs: 'count' }, DENIED, DENIED, 'inconclusive'],
  [true, flag(true, false), undefined, 'enforced'],
  [true, flag(false, true), undefined, 'violated'],
  [false, flag(true, false), undefined, 'mismatch'],
  [true, DENIED, undefined, 'inconclusive'],
  [true, list(1), undefined, 'error'],
])('sees %j, with %j against %j, is %s', (sees, view, other, verdict) => {
  const control = other && { name: 'control', view: other };
  expect(judgeView(sees, { name: 'trial', view }, control).verdict).toBe(verdict);
});
