import { expect, test } from 'vitest';
import { conclude } from '../../src/report/conclude.js';
import { renderSummary } from '../../src/report/summary.js';

test('the summary says that a model wrote nothing, once for all its probes', () => {
  const modelFault = 'The model m made no valid probe: 400 no way';
  const cases = ['A', 'A', 'B'].map((path, index) => ({
    spec: 'a.dpc.yaml',
    name: `case ${index}`,
    call: 'a.B#c()',
    target: 'host:33',
    verdict: 'enforced',
    probe: { path, maker: 'synth', source: '', modelFault },
  }));
  expect(renderSummary(conclude({ startedAt: new Date(), cases }))).toContain(
    `The synthesizer wrote 2 probes in the model's place. ${modelFault}`,
  );
});
