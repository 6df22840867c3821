import { expect, test } from 'vitest';
import { compareViews } from '../../src/model/result/exposure.js';

const visible = (count, digest = 'a') => ({ outcome: 'visible', count, digest });

test.each([
  [{ outcome: 'denied' }, visible(1), 'more-exposed', true],
  [visible(3), { outcome: 'empty', count: 0 }, 'less-exposed', true],
  [visible(3), visible(4), 'more-exposed', false],
  [visible(3), visible(3, 'b'), 'changed', false],
  [{ outcome: 'denied' }, { outcome: 'empty' }, 'changed', false],
  [visible(3), visible(3), 'same', false],
  [visible(3), { outcome: 'unknown' }, 'not-comparable', false],
  [undefined, visible(3), 'not-comparable', false],
])('%j to %j is %s', (before, after, shift, isMajor) => {
  expect(compareViews(before, after)).toEqual({ shift, isMajor });
});
