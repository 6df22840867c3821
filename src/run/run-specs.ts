import { DpcError } from '../common/errors.js';
import { readSpecFile } from '../files/spec-file.js';
import type { CaseResult } from '../model/result/results.js';
import type { Target } from '../targets/target.js';
import { Engine } from './engine.js';
import type { Settings } from './settings.js';

/** Runs each case in turn, without Vitest, and closes the target. Gives each case's results. */
export async function runSpecs(
  files: string[],
  settings: Settings,
  { target, onResult }: { target?: Target; onResult?: (result: CaseResult) => void } = {},
): Promise<CaseResult[][]> {
  const engine = new Engine(settings, target);
  try {
    const specs = await Promise.all(files.map(readSpecFile));
    const cases = specs.flatMap(({ path, data }) => data.cases.map(({ name }) => ({ path, name })));
    engine.select(files);
    const results: CaseResult[][] = [];
    for (const { path, name } of cases) {
      const ready = await engine.prepare(path, name);
      results.push(await ready.run().finally(() => ready.release()));
      for (const result of results.at(-1)!) onResult?.(result);
    }
    const faults = await engine.finishRun();
    if (faults.length > 0) throw new DpcError('RUN_VOID', faults.join('\n'));
    return results;
  } finally {
    await engine.close();
  }
}
