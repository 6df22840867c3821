import { relative } from 'node:path';
import { glob } from 'tinyglobby';
import { createProbeStore } from '../../../src/generate/probe-store.js';
import { readSpecFile } from '../../../src/model/spec-file.js';
import { planSpec, returnsVoid } from '../../../src/run/plan.js';
import { takesCallback } from '../../../src/sdk/resolve-call.js';

/** The specs under a folder, with their probes, as `buildBundle` takes them. */
export async function loadSpecs(root, pattern = '**/*.dpc.yaml', { frozen = true } = {}) {
  const store = createProbeStore({ frozen });
  const specs = [];
  try {
    for (const file of (await glob(pattern, { cwd: root, absolute: true })).sort()) {
      const written = await readSpecFile(file);
      const { sdk, cases } = await planSpec(written);
      const probed = [];
      for (const { method, ...one } of cases.filter((one) => !one.written.expect.absent)) {
        const { call, probe: authored } = one.written;
        const args = Object.keys(one.app.args);
        const probe = await store.provide({ specFile: file, sdk, call, args, authored });
        const byCallback = takesCallback(sdk, method);
        probed.push({ ...one, probe, byCallback, returnsVoid: returnsVoid(method) });
      }
      specs.push({ path: relative(root, file), file, spec: written.data, cases: probed });
    }
    return specs;
  } finally {
    await store.close();
  }
}
