import type { Reporter, TestModule, Vitest } from 'vitest/node';
import { declaresTests } from './declare-tests.js';

/**
 * Vitest ticks a file whose tests all skipped themselves as they ran. This marks such a spec as
 * skipped, so it has to come before the reporters that print. The runner cannot do it: Vitest would
 * then report each of the tests twice.
 */
export function markSkippedFiles(vitest: Vitest): Reporter {
  return {
    onTestModuleEnd(module: TestModule): void {
      if (!declaresTests(module.moduleId) || module.state() !== 'passed') return;
      const tests = [...module.children.allTests()];
      if (tests.some((test) => test.result().state !== 'skipped')) return;
      for (const { id } of [module, ...module.children.allSuites()]) {
        const task = vitest.state.idMap.get(id)!;
        task.mode = 'skip';
        task.result = { ...task.result, state: 'skip' };
      }
    },
  };
}
