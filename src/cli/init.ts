import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { glob } from 'tinyglobby';
import { DpcError, messageOf } from '../common/errors.js';
import { DEFAULT_SWEEP, SPEC_SUFFIX, SWEEP_SUFFIX, WATCH_SUFFIX } from '../model/spec/spec.js';
import { PACKAGE_ROOT } from '../toolchain/harness.js';
import { CONFIG_FILES } from '../vitest/configured.js';

const CONFIG = `import { defineConfig } from 'vitest/config';
import { dpc } from 'vitest-dpc';

export default defineConfig({ plugins: [dpc()] });
`;

const SWEEP = `# Calls every method of the build's services, to find leaks that no spec covers.
# Its keys are in node_modules/vitest-dpc/docs/sweep.md.
dpc-sweep: 1
`;

const EDITOR_FILE = '.vscode/settings.json';
/** For the YAML language server, which then completes and checks the files' keys. */
const EDITOR_SETTINGS = {
  'yaml.schemas': {
    './node_modules/vitest-dpc/dist/spec.schema.json': `*${SPEC_SUFFIX}`,
    './node_modules/vitest-dpc/dist/watch.schema.json': `*${WATCH_SUFFIX}`,
    './node_modules/vitest-dpc/dist/sweep.schema.json': `*${SWEEP_SUFFIX}`,
    './node_modules/vitest-dpc/dist/baseline.schema.json': '*baseline.yaml',
  },
};

export function initCommand(): Command {
  return new Command('init')
    .description(
      'set up a project: the shipped specs, a sweep file, a Vitest config and editor settings',
    )
    .argument('[folder]', 'the project', '.')
    .addHelpText(
      'after',
      '\nIt overwrites nothing.\n\nExample:\n  dpc init && npx vitest run dpc-specs/android13',
    )
    .action(init);
}

async function init(folder: string): Promise<void> {
  const shipped = await glob('dpc-specs/**', { cwd: PACKAGE_ROOT });
  const missing = shipped.filter((file) => !existsSync(join(folder, file)));
  for (const file of missing) {
    // Not a copy, which would keep the mode of a read-only package.
    await write(join(folder, file), await readFile(join(PACKAGE_ROOT, file)));
  }
  const kept = shipped.length - missing.length;
  console.log(`Wrote ${missing.length} files to dpc-specs, and kept ${kept} that were there.`);

  if (!existsSync(join(folder, DEFAULT_SWEEP))) {
    await write(join(folder, DEFAULT_SWEEP), SWEEP);
    console.log(`Wrote ${DEFAULT_SWEEP}, which sweeps a build for leaks that no spec covers.`);
  }
  const [config] = await glob(CONFIG_FILES, { cwd: folder });
  if (config) {
    console.log(`Kept ${config}. It needs the plugin:\n\n${CONFIG}`);
  } else {
    // As .mts it is a module whatever the project's package.json says.
    await write(join(folder, 'vitest.config.mts'), CONFIG);
    console.log('Wrote vitest.config.mts.');
  }
  if (!existsSync(join(folder, EDITOR_FILE))) {
    await write(join(folder, EDITOR_FILE), `${JSON.stringify(EDITOR_SETTINGS, null, 2)}\n`);
    console.log(`Wrote ${EDITOR_FILE}, for completion in specs.`);
  }
  console.log('Next: npx vitest run dpc-specs/android13');
}

async function write(file: string, content: string | Buffer): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content);
  } catch (error) {
    throw new DpcError('FILE_UNWRITABLE', `Cannot write ${file}: ${messageOf(error)}`);
  }
}
