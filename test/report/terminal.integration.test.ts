import { expect, test } from 'vitest';
import { projectWith } from '../support/project.js';
import { absenceSpec } from '../support/specs.js';

test('a file whose cases were all skipped gets no tick', async () => {
  const { output } = await projectWith({
    'a.dpc.yaml': 'dpc: 1\ntitle: A\nrelease: 13\nunobservable: only Settings shows it\n',
    'b.dpc.yaml': absenceSpec('B', { gone: 'nothing' }),
  }).vitest(['run', '--reporter=tree']);
  expect(output).toMatch(/↓ a\.dpc\.yaml \(1 test \| 1 skipped\).*\n +↓ A/);
  expect(output).toContain('✓ b.dpc.yaml');
  expect(output).toMatch(/Test Files +1 passed \| 1 skipped/);
});
