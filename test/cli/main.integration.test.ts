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
  expect(project.read('dpc.sweep.yaml')).toContain('dpc-sweep: 1');
});

test("every command's help has an example", async () => {
  const project = projectWith({});
  const examplesUnder = async (...command) => {
    const { stdout } = await project.dpc([...command, '--help']);
    const names =
      stdout
        .split('Commands:')[1]
        ?.split('\n\n')[0]
        .match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
    const example = new RegExp(`^Examples?:[^]*dpc ${command.join(' ')}`, 'm');
    const results = [[command.join(' '), example.test(stdout)]];
    for (const name of names) results.push(...(await examplesUnder(...command, name)));
    return results;
  };
  const results = await examplesUnder();
  expect(results).toContainEqual(['watch run', true]);
  expect(results.filter(([, hasExample]) => !hasExample)).toEqual([]);
});
