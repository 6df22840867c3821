import { existsSync } from 'node:fs';
import { DpcError } from '../../common/errors.js';
import { STEPS_PACKAGE, stepsPath } from '../../files/steps-file.js';
import { readTextFile } from '../../files/text-file.js';
import { cacheKey } from '../../toolchain/cache.js';

const LIMIT_BYTES = 2 ** 20;
const PACKAGE_LINE = /^[ \t]*package\s+dpc\.steps\s*;/m;

/** A case's steps, moved to a package of their own, since two specs may use one class name. */
export interface Steps {
  path: string;
  /** The full name. */
  className: string;
  source: string;
}

export async function readSteps(specFile: string, name: string): Promise<Steps> {
  const path = stepsPath(specFile, name);
  if (!existsSync(path)) {
    const fix = 'Write it, or remove "steps" from the case.';
    throw new DpcError(
      'STEPS_MISSING',
      `The case names the steps ${name}, and ${path} is missing. ${fix}`,
    );
  }
  const written = await readTextFile(path, LIMIT_BYTES);
  if (
    !PACKAGE_LINE.test(written) ||
    !new RegExp(`public\\s+(final\\s+)?class\\s+${name}\\b`).test(written)
  ) {
    const shape = `the public class ${name} in the package ${STEPS_PACKAGE}`;
    throw new DpcError('STEPS_INVALID', `${path} must hold ${shape}.`);
  }
  const own = `${STEPS_PACKAGE}.s${cacheKey(written).slice(0, 8)}`;
  return {
    path,
    className: `${own}.${name}`,
    source: written.replace(PACKAGE_LINE, `package ${own};`),
  };
}

/** javac's first complaint about these steps, or about the test's use of them, if it had one. */
export function stepsFault({ path, className }: Steps, buildOutput: string): string | undefined {
  const name = className.replaceAll('.', '[./\\\\]');
  const [, line, inFile] = new RegExp(`${name}\\.java:(\\d+): error: (.*)`).exec(buildOutput) ?? [];
  if (inFile) return `${path}:${line} does not compile: ${inFile}`;
  const inTest = new RegExp(`error: (.*)\\r?\\n.*new ${name}\\(`).exec(buildOutput)?.[1];
  return inTest && `${path} must implement dpc.driver.Steps, and take no arguments: ${inTest}`;
}
