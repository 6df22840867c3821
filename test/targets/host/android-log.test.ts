import { expect, test } from 'vitest';
import { logTail } from '../../../src/targets/host/android-log.js';

const ROUTINE = 'I 1000 Tag: started\n\tits second line\nW 1000 Tag: odd\n';

test('shows what follows the first fatal entry, with the top of each stack', () => {
  const frames = Array.from({ length: 40 }, (_, index) => `\tat frame${index}`).join('\n');
  const tail = logTail(`${ROUTINE}F Crash\n${frames}\nCaused by: Root\n`, 'fatal');
  expect(tail).toMatch(/^\nAndroid's log:\n {2}F Crash\n.*frame0\n[^]*Caused by: Root$/);
  expect(tail).not.toContain('frame20');
});

test('shows mere complaints only when asked', () => {
  expect(logTail(ROUTINE, 'any')).toBe("\nAndroid's log:\n  W 1000 Tag: odd");
  expect(logTail(ROUTINE, 'fatal')).toBe('');
});
