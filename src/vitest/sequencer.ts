import { BaseSequencer, type TestSequencerConstructor, type TestSpecification } from 'vitest/node';
import { groupBy } from '../common/group-by.js';
import { readTextFile } from '../files/text-file.js';
import { SPEC_SUFFIX } from '../model/spec/spec.js';

const LIMIT_BYTES = 2 ** 20;

/**
 * Keeps a release's specs together, since the host runs few JVMs at once and a boot takes seconds.
 * The user's own sequencer stays, and so does a shuffle for a target on which all specs meet.
 */
export function sequencerFor(
  Configured: TestSequencerConstructor,
  target: string,
): TestSequencerConstructor {
  // Vitest does not export this one.
  const isShuffle = Configured.name === 'RandomSequencer';
  if (isShuffle ? target !== 'host' : Configured !== BaseSequencer) return Configured;
  return class ReleaseSequencer extends (Configured as typeof BaseSequencer) {
    override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
      const sorted = await super.sort(files);
      const specs = await Promise.all(
        sorted
          .filter(isSpec)
          .map(async (file) => ({ file, release: await releaseOf(file.moduleId) })),
      );
      if (!isShuffle) specs.sort((a, b) => a.release - b.release);
      const together = [...groupBy(specs, ({ release }) => release).values()].flat();
      return sorted.map((file) => (isSpec(file) ? together.shift()!.file : file));
    }
  };
}

function isSpec({ moduleId }: TestSpecification): boolean {
  return moduleId.endsWith(SPEC_SUFFIX);
}

/** A guess, which is quicker than parsing. A wrong one costs only time. */
async function releaseOf(path: string): Promise<number> {
  const text = await readTextFile(path, LIMIT_BYTES).catch(() => '');
  return Number(/^\W*release\W+(\d+)/m.exec(text)?.[1] ?? 0);
}
