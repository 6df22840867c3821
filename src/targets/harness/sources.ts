import { groupBy } from '../../model/group-by.js';
import type { Work } from './plan-tests.js';
import type { Files } from './project.js';
import { writeTestClass } from './test-class.js';

/** The content of the Gradle project's `generated` folder. */
export function generatedFiles({ cases, orders }: Work): Files {
  const files: Files = {
    'apps.json': JSON.stringify(orders),
    'assets/tests.json': JSON.stringify(cases.map(({ test }) => test)),
  };
  for (const [className, own] of groupBy(cases, ({ test }) => test.id.split('#')[0]!)) {
    files[sourcePath(className)] = writeTestClass(className, own);
  }
  for (const { steps } of cases) if (steps) files[sourcePath(steps.className)] = steps.source;
  return files;
}

function sourcePath(className: string): string {
  return `java/${className.replaceAll('.', '/')}.java`;
}
