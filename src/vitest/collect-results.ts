import type { TestCase, TestModule } from 'vitest/node';
import { projectPath } from '../files/project-path.js';
import type { CaseResult } from '../model/result/results.js';
import type { Settings } from '../run/settings.js';
import { publicNameOf } from '../run/target-name.js';
import { UNREADABLE } from './declare-tests.js';

/** The results of a spec's module. Whatever failed or never ended without one is an `error`. */
export function collectResults(module: TestModule, { root, target }: Settings): CaseResult[] {
  const spec = projectPath(root, module.moduleId);
  const error = (name: string, call: string, reason: string): CaseResult => {
    return { spec, name, call, verdict: 'error', reason, target: publicNameOf(target) };
  };
  const unreadable = module.errors().map(({ message, stacks: [place] = [] }) => ({
    ...error(UNREADABLE, '', message),
    position: place && { line: place.line, column: place.column },
  }));
  const cases = [...module.children.allTests()].flatMap((test) => {
    const { name = test.name, call = '', results } = test.meta().dpc ?? {};
    if (results) return results;
    const reason = missingResultReason(test);
    return reason ? [error(name, call, reason)] : [];
  });
  return [...unreadable, ...cases];
}

/** Undefined for a test that the user's filters left out. */
function missingResultReason(test: TestCase): string | undefined {
  const { state, errors } = test.result();
  if (state === 'skipped') return undefined;
  return errors?.at(-1)?.message ?? 'The case never reported a result.';
}
