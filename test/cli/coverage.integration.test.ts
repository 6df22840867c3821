import { expect, test } from 'vitest';
import { projectWith } from '../support/project.js';
import { absenceSpec, SERIAL_SPEC } from '../support/specs.js';

const FILES = {
  'dpc-specs/sim.dpc.yaml': `${SERIAL_SPEC}    needs: [sim]\n`,
  'dpc-specs/gone.dpc.yaml': absenceSpec('Gone', { gone: 'getNothing' }),
};

test('dpc coverage guesses nothing before a run, and reads the results after one', async () => {
  const { dpc, vitest } = projectWith(FILES);
  const before = await dpc(['coverage']);
  expect(before.stdout).toMatch(/device only +\? +\? +\?\n[^]*Run "npx vitest run dpc-specs"/);

  await vitest(['run', 'dpc-specs']);
  const after = await dpc(['coverage']);
  expect(after.stdout).toMatch(/Android +10 +13 +All\n[^]*device only +1 +0 +1\n/);
  expect(after.stdout).not.toContain('unknown');
  const { stdout } = await dpc(['coverage', 'dpc-specs/gone.dpc.yaml', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ releases: [{ release: 13, judgedByIndex: 1 }] });
});

test('it names the specs that results lack, and refuses results that are missing or void', async () => {
  const { dpc } = projectWith({
    ...FILES,
    'empty.json': JSON.stringify({ format: 1, cases: [] }),
    'void.json': JSON.stringify({ format: 1, voided: true, faults: ['No overlay.'], cases: [] }),
  });
  const [empty, voided, missing] = await Promise.all(
    ['empty.json', 'void.json', 'missing.json'].map((file) => dpc(['coverage', '--results', file])),
  );
  expect([empty.exitCode, voided.exitCode, missing.exitCode]).toEqual([0, 2, 2]);
  expect(empty.stdout).toMatch(/leaves 2 cases unknown.*\n {2}dpc-specs\/gone.dpc.yaml\n/);
  expect(voided.stderr).toContain('void.json cannot be counted. No overlay.');
  expect(missing.stderr).toContain('missing.json');
});
