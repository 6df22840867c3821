import { findSpecs } from '../../../src/files/find-specs.js';
import { Engine } from '../../../src/run/engine.js';
import { resolveSettings } from '../../../src/run/settings.js';

/** The specs under a folder, with their probes, as `buildBundle` takes them. */
export async function loadSpecs(root, { frozen = true } = {}) {
  const engine = new Engine(resolveSettings({ frozen }, root, {}));
  try {
    const specs = [];
    for (const file of await findSpecs([root])) specs.push(await engine.whole(file));
    return specs;
  } finally {
    await engine.close();
  }
}
