import { expect, test } from 'vitest';
import { parseMethodType, parseTypeParameters } from '../../../src/sdk/class-file/descriptor.js';

test('reads a descriptor', () => {
  expect(parseMethodType('(I[[JLa/B$C;)V')).toEqual({
    parameters: [{ name: 'int' }, { name: 'long[][]' }, { name: 'a.B$C' }],
    result: { name: 'void' },
  });
});

test('reads type variables, wildcards and nested generic classes', () => {
  expect(parseMethodType('<T::La/Bound;>(La/Map<*+La/B;>;La/B<TT;>.C;)TT;^La/E;')).toEqual({
    parameters: [{ name: 'a.Map', arguments: [{ name: '?' }, { name: 'a.B' }] }, { name: 'a.B$C' }],
    result: { name: 'T', isVariable: true },
  });
});

test("names a class's type parameters", () => {
  expect(parseTypeParameters('<R:La/O;E:La/T;:La/I;>La/O;')).toEqual(['R', 'E']);
});
