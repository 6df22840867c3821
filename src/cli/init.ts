import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { glob } from 'tinyglobby';
import { PACKAGE_ROOT } from '../toolchain/harness.js';

const CONFIG = `import { defineConfig } from 'vitest/config';
import { dpc } from 'vitest-dpc';

export default defineConfig({ plugins: [dpc()] });
`;

export function initCommand(): Command {
  return new Command('init')
    .description('set up a project: a Vitest config and the shipped specs; overwrites nothing')
    .argument('[folder]', 'the project', '.')
    .addHelpText('after', '\nExample:\n  dpc init && npx vitest run dpc-specs/android13')
    .action(init);
}

async function init(folder: string): Promise<void> {
  const shipped = await glob('dpc-specs/**', { cwd: PACKAGE_ROOT });
  const missing = shipped.filter((file) => !existsSync(join(folder, file)));
  for (const file of missing) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    // Not a copy, which would keep the mode of a read-only package.
    await writeFile(join(folder, file), await readFile(join(PACKAGE_ROOT, file)));
  }
  const kept = shipped.length - missing.length;
  console.log(`Wrote ${missing.length} files to dpc-specs, and kept ${kept} that were there.`);

  const [config] = await glob('{vitest,vite}.config.{js,mjs,cjs,ts,mts,cts}', { cwd: folder });
  if (config) {
    console.log(`Kept ${config}. It needs the plugin:\n\n${CONFIG}`);
  } else {
    // As .mts it is a module whatever the project's package.json says.
    await writeFile(join(folder, 'vitest.config.mts'), CONFIG);
    console.log('Wrote vitest.config.mts.');
  }
  console.log('Next: npx vitest run dpc-specs/android13');
}
