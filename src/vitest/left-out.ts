import type { TestModule } from 'vitest/node';
import { projectPath } from '../files/project-path.js';

/** By spec, how many cases Vitest skipped without running them. A case that skips has a result. */
export function leftOutOf(modules: readonly TestModule[], root: string): Record<string, number> {
  const counts = modules.map((module): [string, number] => {
    const cases = [...module.children.allTests('skipped')].flatMap((test) => test.meta().dpc ?? []);
    return [projectPath(root, module.moduleId), cases.filter(({ results }) => !results).length];
  });
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}
