import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { DpcError } from '../common/errors.js';
import { ANY_SUFFIX_GLOB, misnamed, SPEC_SUFFIX } from '../model/spec/spec.js';

/** The spec files that a command's arguments name, each once and by its absolute path. */
export async function findSpecs(paths: string[]): Promise<string[]> {
  return [...new Set((await Promise.all(paths.map(specsAt))).flat())];
}

async function specsAt(path: string): Promise<string[]> {
  if (!existsSync(path)) throw new DpcError('SPEC_MISSING', `There is no file or folder ${path}.`);
  if (!statSync(path).isDirectory()) return [resolve(path)];
  const options = { cwd: path, ignore: ['**/node_modules'] };
  const all = (await glob(`**/*${ANY_SUFFIX_GLOB}`, options)).map((file) => resolve(path, file));
  const fault = all.map(misnamed).find(Boolean);
  if (fault) throw new DpcError('SPEC_INVALID', fault);
  const found = all.filter((file) => file.endsWith(SPEC_SUFFIX));
  if (found.length > 0) return found.sort();
  throw new DpcError('SPEC_MISSING', `The folder ${path} has no ${SPEC_SUFFIX} file.`);
}
