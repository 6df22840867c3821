import { expect, test } from 'vitest';
import { latestLines } from '../../../src/watch/output/latest.js';

test('observers stand side by side, and a name cannot steer the terminal', () => {
  const look = { subject: 'pe\u001Bte', at: '2026-03-01T23:30:00-05:00' };
  const looks = [
    { ...look, observer: 'anon', views: { repos: { outcome: 'denied' } } },
    {
      ...look,
      observer: 'roger',
      views: { repos: { outcome: 'visible', count: 2 }, keys: { outcome: 'empty' } },
    },
  ];
  expect(latestLines(looks)).toEqual([
    'pe te  anon              roger',
    '       2026-03-01 23:30  2026-03-01 23:30',
    'repos  denied            2 items',
    'keys                     empty',
  ]);
});
