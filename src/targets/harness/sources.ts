import { groupBy } from '../../common/group-by.js';
import { EFFECT, SEED, SEEDS } from '../../model/experiment/catalogue.js';
import { USUAL_FIX } from '../../model/experiment/fix.js';
import { STATES } from './needs.js';
import type { Work } from './plan-tests.js';
import type { Files } from './project.js';
import { writeTestClass } from './test-class.js';

/** The content of the Gradle project's `generated` folder. */
export function generatedFiles({ cases, orders }: Work): Files {
  const files: Files = {
    'apps.json': JSON.stringify(orders),
    'assets/catalogue.json': JSON.stringify(catalogue()),
    'assets/tests.json': JSON.stringify(cases.map(({ test }) => test)),
  };
  for (const [className, own] of groupBy(cases, ({ test }) => test.id.split('#')[0]!)) {
    files[sourcePath(className)] = writeTestClass(className, own);
  }
  for (const { steps } of cases) if (steps) files[sourcePath(steps.className)] = steps.source;
  return files;
}

/** What the driver's `Catalogue` reads. */
function catalogue(): object {
  const seeds = SEEDS.map((seed) => {
    const { values, onDevice, isDriversOwn } = SEED[seed];
    const isDevicesOwn = onDevice === 'own';
    return [
      seed,
      { value: isDevicesOwn ? undefined : values?.[0], isDevicesOwn, isDriversOwn },
    ] as const;
  });
  return { seeds: Object.fromEntries(seeds), fix: USUAL_FIX, effects: EFFECT, states: STATES };
}

function sourcePath(className: string): string {
  return `java/${className.replaceAll('.', '/')}.java`;
}
