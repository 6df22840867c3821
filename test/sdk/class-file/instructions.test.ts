import { expect, test } from 'vitest';
import { readInstructions } from '../../../src/sdk/class-file/instructions.js';

const read = (hex) => readInstructions(Buffer.from(hex.replaceAll(' ', ''), 'hex'));

test.each([
  ['tableswitch', '1a aa0000 00000010 00000001 00000002 00000010 00000010 b1', [0, 1, 24]],
  ['lookupswitch', 'ab000000 00000010 00000001 00000007 00000010 b1', [0, 20]],
  ['wide', 'c484 0100 0001 c419 0100 b1', [0, 6, 10]],
])('steps over %s', (_, hex, offsets) => {
  expect(read(hex).map(({ offset }) => offset)).toEqual(offsets);
});

test('follows jumps both ways', () => {
  expect(read('00 c60006 a7fffc b1').map(({ targets }) => targets)).toEqual([[], [7], [0], []]);
});
