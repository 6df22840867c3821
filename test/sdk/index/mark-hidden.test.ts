import { expect, test } from 'vitest';
import { markHidden } from '../../../src/sdk/index/mark-hidden.js';

const LEVELS = new Map([
  ['android.Open', 1],
  ['android.Open#old()', 1],
  ['android.Open#removed()', 1],
  ['android.Open#inherited()', 33],
  ['android.Open#later()', 34],
]);

function typeOf(name, methods, superclass) {
  const methodOf = ([method, hidden]) => ({
    className: name,
    name: method,
    parameters: [],
    hidden,
  });
  return [name, { name, superclass, fields: [], methods: methods.map(methodOf) }];
}

test('a method is public only if the SDK of that level lists it, and nothing marks it', () => {
  const own = [['old'], ['removed', 'it is marked'], ['later'], ['unlisted']];
  const classes = new Map([
    typeOf('android.Open', own, 'android.Base'),
    typeOf('android.Base', [['inherited'], ['internal']]),
  ]);
  markHidden(classes, LEVELS, 33);
  expect(classes.get('android.Open').methods.map(({ name, hidden }) => [name, hidden])).toEqual([
    ['old', undefined],
    ['removed', 'it is marked'],
    ['later', 'the SDK lists it only from API level 34'],
    ['unlisted', 'no SDK lists it'],
    ['inherited', undefined],
  ]);
  expect(classes.get('android.Base').hidden).toBe('no SDK lists it');
});

test('a list from before the release is refused, since it would hide every new API', () => {
  expect(() => markHidden(new Map(), LEVELS, 35)).toThrow('API level 35');
});
