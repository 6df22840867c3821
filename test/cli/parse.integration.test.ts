import { expect, test } from 'vitest';
import { projectWith } from '../support/project.js';
import { runOf } from '../support/transcripts.js';

test('dpc parse exits with 0 for a pass, 1 for anything else and 2 for no file', async () => {
  const { dpc } = projectWith({ 'good.txt': runOf([0]), 'cut.txt': runOf([0]).slice(0, -30) });
  const [good, cut, missing] = await Promise.all([
    dpc(['parse', 'good.txt', '--json']),
    dpc(['parse', 'cut.txt']),
    dpc(['parse', 'missing.txt']),
  ]);
  expect([good.exitCode, cut.exitCode, missing.exitCode]).toEqual([0, 1, 2]);
  expect(JSON.parse(good.stdout)).toEqual({
    ok: true,
    tests: [{ class: 'a.B', name: 't0', status: 'passed' }],
    faults: [],
  });
  expect(cut.stdout).toMatch(/stops before the end[^]*Not OK: 1 passed/);
  expect(missing.stderr).toContain('Cannot read missing.txt');
});
