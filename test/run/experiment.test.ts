import { expect, test } from 'vitest';
import { runExperiment } from '../../src/run/experiment.js';

const REFUSED = {
  kind: 'observed',
  observation: { reached: true, returned: null, callbacks: [], effects: [] },
  seeds: {},
};

test("a spec's identical controls run once, unless the rig broke", async () => {
  const ran: string[] = [];
  const lease = {
    async run({ app }) {
      ran.push(app.name);
      return ran.length === 2 ? { kind: 'error', reason: 'lost' } : REFUSED;
    },
  };
  const written = { call: 'a.B#c()', expect: { withheld: true } };
  const probe = { classes: 'folder', className: 'P' };
  const controls = new Map();
  for (const [spec, name] of ['ax', 'ax', 'ax', 'ay', 'bx']) {
    await runExperiment(
      lease,
      { spec, written, probe, app: { name: '-' }, control: { name } },
      controls,
    );
  }
  expect(ran.join('')).toBe('-x-x--y-x');
});
