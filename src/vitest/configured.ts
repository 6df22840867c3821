import { dirname, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { globSync } from 'tinyglobby';
import type { TestProject, Vitest } from 'vitest/node';
import { DpcError, messageOf } from '../common/errors.js';
import { resolveSettings, type DpcOptions, type Settings } from '../run/settings.js';
import { placeInConfig } from './config-place.js';

export const PLUGIN_NAME = 'vitest-dpc';
export const CONFIG_FILES = '{vitest,vite}.config.{js,mjs,cjs,ts,mts,cts}';
/** Marks a Vitest that a command has made only to read its config. */
const READER_NAME = 'vitest-dpc:reader';

/** As Vitest's flags of the same names. */
export interface ConfigChoice {
  config?: string;
  project?: string;
}

/** The settings that a run from this folder would have. `overrides` are a command's own flags. */
export async function configuredSettings(
  { config, project }: ConfigChoice = {},
  overrides: DpcOptions = {},
): Promise<Settings> {
  if (!config && !hasConfig(resolve())) return resolveSettings(overrides, resolve());
  const vitest = await openVitest({ config, project });
  try {
    const all = vitest.projects.flatMap((one) => {
      const options = optionsOf(one);
      return options ? [settingsOf(one, { ...options, ...overrides })] : [];
    });
    if (all.every((settings) => isDeepStrictEqual(settings, all[0]))) {
      return all[0] ?? resolveSettings(overrides, resolve());
    }
    const names = vitest.projects.filter(optionsOf).map(({ name }) => name);
    const fault = `The projects ${names.join(' and ')} give dpc() different settings.`;
    throw new DpcError('SETTING_INVALID', `${fault} Choose one with --project.`);
  } finally {
    await vitest.close();
  }
}

export function settingsOf(project: TestProject, options: DpcOptions): Settings {
  const file = project.vite.config.configFile ?? project.vitest.vite.config.configFile;
  const placeOf = file ? (key: string): string => placeInConfig(file, key) : undefined;
  return resolveSettings(options, project.config.root, process.env, placeOf);
}

export function isOnlyRead(vitest: Vitest): boolean {
  return vitest.vite.config.plugins.some(({ name }) => name === READER_NAME);
}

async function openVitest(choice: ConfigChoice): Promise<Vitest> {
  try {
    const { createVitest } = await import('vitest/node');
    const options = { ...choice, watch: false, reporters: [{}] };
    return await createVitest('test', options, {
      plugins: [{ name: READER_NAME }],
      logLevel: 'silent',
    });
  } catch (error) {
    throw new DpcError('CONFIG_INVALID', `Cannot read the Vitest config: ${messageOf(error)}`);
  }
}

function optionsOf({ vite }: TestProject): DpcOptions | undefined {
  return vite.config.plugins.find(({ name }) => name === PLUGIN_NAME)?.api as
    DpcOptions | undefined;
}

/** Vitest looks in the folders above too. */
function hasConfig(folder: string): boolean {
  if (globSync(CONFIG_FILES, { cwd: folder }).length > 0) return true;
  return dirname(folder) !== folder && hasConfig(dirname(folder));
}
