// These files are as their release wrote them. Never edit one: add the next format beside it.
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readResults } from '../src/files/results-file.js';
import { readSpecFile } from '../src/files/spec-file.js';
import { readBaseline } from '../src/gate/baseline-file.js';
import { Gate } from '../src/gate/gate.js';
import { createProbeStore } from '../src/generate/probe-store.js';
import { planSpec } from '../src/run/plan.js';

const FOLDER = join(import.meta.dirname, 'fixtures/format-1');

test('a spec of format 1 still finds its probe, fresh and with its maker', async () => {
  const file = await readSpecFile(join(FOLDER, 'iccid.dpc.yaml'));
  const { sdk, cases } = await planSpec(file);
  const store = createProbeStore({ frozen: true });
  onTestFinished(() => store.close());
  const order = { specFile: file.path, sdk, call: cases[0].written.call, args: [] };
  expect((await store.provide(order)).maker).toBe('synth');
});

test('a baseline of format 1 still accepts the finding in results of format 1', async () => {
  const gate = new Gate((await readBaseline(join(FOLDER, 'baseline.yaml'))).data.builds);
  const [result] = (await readResults(FOLDER)).cases;
  expect(gate.assess({ ...result, standing: undefined }).standing).toBe('known');
});
