import { expect, test } from 'vitest';
import { projectWith } from '../support/project.js';

test('a usage error is status 2, and with --json still one JSON value', async () => {
  const { exitCode, stdout } = await projectWith({}).dpc(['init', '--json']);
  expect(exitCode).toBe(2);
  expect(JSON.parse(stdout).error.code).toBe('USAGE');
});

test("init adds what is missing, and keeps the user's files", async () => {
  const mine = { 'dpc-specs/android10/iccid.dpc.yaml': '# mine', 'vitest.config.js': '// mine' };
  const project = projectWith(mine, {});
  const { exitCode, stdout } = await project.dpc(['init']);
  expect(exitCode).toBe(0);
  expect(stdout).toContain('Kept vitest.config.js');
  expect(Object.keys(mine).map(project.read)).toEqual(Object.values(mine));
  expect(project.read('dpc-specs/android10/clipboard.dpc.yaml')).toContain('getPrimaryClip');
});
