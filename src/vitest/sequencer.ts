import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { readTextFile } from '../model/text-file.js';
import { SPEC_SUFFIX } from '../model/spec.js';

const LIMIT_BYTES = 2 ** 20;

/** Keeps a release's specs together. The host runs few JVMs at once, and a boot takes seconds. */
export class ReleaseSequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    const isSpec = ({ moduleId }: TestSpecification): boolean => moduleId.endsWith(SPEC_SUFFIX);
    const specs = await Promise.all(
      sorted
        .filter(isSpec)
        .map(async (file) => ({ file, release: await releaseOf(file.moduleId) })),
    );
    specs.sort((a, b) => a.release - b.release);
    return sorted.map((file) => (isSpec(file) ? specs.shift()!.file : file));
  }
}

/** A guess, which is quicker than parsing. A wrong one costs only time. */
async function releaseOf(path: string): Promise<number> {
  const text = await readTextFile(path, LIMIT_BYTES).catch(() => '');
  return Number(/^\W*release\W+(\d+)/m.exec(text)?.[1] ?? 0);
}
