import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectWith } from '../support/project.js';
import { absenceSpec } from '../support/specs.js';

test('a case or a spec that leaves the suite fails the gate, and a filter does not', async () => {
  const project = projectWith({
    'specs/a.dpc.yaml': absenceSpec('A', { kept: 'nothing', dropped: 'nothing' }),
    'specs/b.dpc.yaml': absenceSpec('B', { deleted: 'nothing' }),
  });
  await project.vitest(['run']);
  expect((await project.dpc(['baseline'])).exitCode).toBe(0);
  expect((await project.vitest(['run', 'a.dpc', '-t', 'kept'])).exitCode).toBe(0);

  writeFileSync(join(project.root, 'specs/a.dpc.yaml'), absenceSpec('A', { kept: 'nothing' }));
  rmSync(join(project.root, 'specs/b.dpc.yaml'));
  const { exitCode, cases } = await project.vitest(['run']);
  expect(exitCode).toBe(1);
  expect(cases.filter(({ standing }) => standing === 'untested').map(({ name }) => name)).toEqual([
    'dropped',
    'deleted',
  ]);
});
