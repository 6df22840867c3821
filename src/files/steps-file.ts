import { basename, dirname, join } from 'node:path';
import { SPEC_SUFFIX } from '../model/spec/spec.js';

export const STEPS_PACKAGE = 'dpc.steps';

/** Where the class that a case names under `steps` is kept. */
export function stepsPath(specFile: string, className: string): string {
  return join(dirname(specFile), `${basename(specFile, SPEC_SUFFIX)}.steps`, `${className}.java`);
}
