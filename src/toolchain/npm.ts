import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { execa } from 'execa';
import { DpcError } from '../common/errors.js';
import { cacheKey, cached } from './cache.js';
import { PACKAGE_ROOT } from './harness.js';
import { showProgress } from './progress.js';

/** Large packages that few users need. `devDependencies` pins each to one version. */
type RarePackage = 'openai' | 'tesseract.js' | '@tesseract.js-data/eng';

interface Manifest {
  version: string;
  devDependencies: Record<RarePackage, string>;
}

const INSTALL = ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--no-bin-links'];

/** Loads a package that is not installed with this one. */
export async function loadPackage<T>(name: RarePackage): Promise<T> {
  const folder = await fetchPackage(name);
  return createRequire(join(folder, 'package.json'))(name) as T;
}

/** The package's folder: in the project if that has the pinned version, and otherwise in the cache. */
export async function fetchPackage(name: RarePackage): Promise<string> {
  const version = manifestIn(PACKAGE_ROOT).devDependencies[name];
  const installed = createRequire(import.meta.url)
    .resolve.paths(name)!
    .map((modules) => join(modules, name))
    .find((folder) => existsSync(join(folder, 'package.json')));
  if (installed && manifestIn(installed).version === version) return installed;

  const pin = `${name}@${version}`;
  const folder = await cached(`npm/${cacheKey(pin)}`, async (draft) => {
    showProgress(`fetching ${pin} with npm`);
    const args = [...INSTALL, '--no-global', '--prefix', draft, pin];
    const { failed, stderr, shortMessage } = await execa('npm', args, { reject: false });
    if (!failed) return;
    throw new DpcError(
      'NPM_FAILED',
      `Cannot fetch ${pin}. Install it in the project: npm install --save-dev --save-exact ${pin}\n` +
        (stderr || shortMessage),
    );
  });
  return join(folder, 'node_modules', name);
}

function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}
