import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { globSync } from 'tinyglobby';
import type { TestModule } from 'vitest/node';
import { projectPath } from '../files/project-path.js';
import { SPEC_SUFFIX } from '../model/spec/spec.js';
import { kindOf } from './file-kinds.js';

/**
 * For the gate: the names of a spec's cases, filtered out or not, if the run selected that spec. A
 * spec that was deleted has none, if the run selected all that is left around it.
 */
export function declaredCases(
  modules: readonly TestModule[],
  root: string,
): (spec: string) => Set<string> | undefined {
  const selected = new Map(modules.map((module) => [projectPath(root, module.moduleId), module]));
  const isAllSelected = (folder: string): boolean => {
    const options = { cwd: join(root, folder), ignore: ['**/node_modules'] };
    const specs = globSync(`**/*${SPEC_SUFFIX}`, options).map((file) => posix.join(folder, file));
    if (specs.length > 0) return specs.every((spec) => selected.has(spec));
    return folder !== '.' && isAllSelected(posix.dirname(folder));
  };
  return (spec) => {
    const module = selected.get(spec);
    if (module && kindOf(spec)?.declaresCases === false) return undefined;
    if (module) {
      const names = [...module.children.allTests()].map(
        (test) => test.meta().dpc?.name ?? test.name,
      );
      // A spec that cannot be read fails as it is, and has lost no case.
      return module.errors().length > 0 ? undefined : new Set(names);
    }
    const isDeleted = !existsSync(join(root, spec)) && isAllSelected(posix.dirname(spec));
    return isDeleted ? new Set() : undefined;
  };
}
