import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { glob } from 'tinyglobby';

/** The folder of this package, whether it runs from `src` or from `dist`. */
export const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The Java files of a module of `android-harness`, in a fixed order. */
export async function harnessSources(module: string): Promise<string[]> {
  const cwd = join(PACKAGE_ROOT, 'android-harness', module, 'src/main/java');
  return (await glob('**/*.java', { cwd, absolute: true })).sort();
}
