import { expect, test } from 'vitest';
import { attemptsOf, claiming } from '../../src/sweep/attempts.js';
import { literalOf } from '../../src/sweep/out/java-values.js';

const method = (types, rest) => ({
  id: 'IIds#get',
  parameters: types.map((type) => ({ type })),
  words: ['sn'],
  numbers: [77],
  keys: [],
  ...rest,
});
const callsOf = (...args) => attemptsOf(...args).map(({ calls }) => calls);

test("only a build's own code gets its constants in pairs", () => {
  const types = ['int', 'java.lang.String'];
  expect(callsOf(method(types), false)).toContainEqual([[77, '$package']]);
  expect(callsOf(method(types), false)).not.toContainEqual([[77, 'sn']]);
  expect(callsOf(method(types, { isOwn: true }), false)).toContainEqual([[77, 'sn']]);
});

test('names are compared in a bundle too, and only by an app that may not see them', () => {
  const bundled = method(['android.os.Bundle'], { keys: ['app'] });
  const names = ['dpc.absent', 'dpc.bystander', 'dpc.never.installed'];
  expect(callsOf(bundled, true)).toContainEqual(names.map((app) => [{ app }]));
  expect(callsOf(bundled, false).filter((calls) => calls.length > 1)).toEqual([]);
});

test("a build's own objects and JSON carry its constants, and the names to compare", () => {
  const names = ['dpc.absent', 'dpc.bystander', 'dpc.never.installed'];
  const object = method([], { isOwn: true, parameters: [{ type: 'a.Request', isOwn: true }] });
  expect(callsOf(object, true)).toContainEqual([[{ text: 'sn', number: 77 }]]);
  expect(callsOf(object, true)).toContainEqual(names.map((text) => [{ text, number: 77 }]));
  const json = method(['java.lang.String'], { isOwn: true, jsonKeys: ['pkg'] });
  expect(callsOf(json, true)).toContainEqual([['{"pkg":77}']]);
  expect(callsOf(json, true)).toContainEqual(names.map((name) => [`{"pkg":"${name}"}`]));
});

test("names are compared under root's uid too", () => {
  const parameters = [
    { type: 'int', name: 'uid' },
    { type: 'java.lang.String', name: 'packageName' },
  ];
  const names = ['dpc.absent', 'dpc.bystander', 'dpc.never.installed'];
  expect(callsOf(method([], { parameters }), true)).toContainEqual(names.map((name) => [0, name]));
});

test('a name is claimed only in a call that gives one', () => {
  expect(claiming('a.b', { calls: [[1, '$package']] })).toEqual({ calls: [[1, 'a.b']] });
  expect(claiming('a.b', { calls: [[1]] })).toBeUndefined();
});

test("a build's text stays a literal in a probe", () => {
  expect(literalOf('"\\u000a\né€')).toBe('"\\042\\134u000a\\012\\351\\u20ac"');
  expect(literalOf('constructor')).toBe('"constructor"');
});
