import { sep } from 'node:path';
import { projectPath } from '../files/project-path.js';
import type { Invocation } from '../model/result/results.js';
import { resolveSettings, VARIABLES, type DpcOptions, type Settings } from './settings.js';

/** A result names its own target, and the other two decide nothing. */
const LEFT_OUT: (keyof DpcOptions)[] = ['target', 'reports', 'apiKey'];

/** The variables that give these settings again, whether they came from variables or options. */
export function variablesOf(
  settings: Settings,
  env: NodeJS.ProcessEnv = process.env,
): Invocation['variables'] {
  const defaults = resolveSettings({}, settings.root, {});
  const keys = (Object.keys(VARIABLES) as (keyof DpcOptions)[])
    .filter((key) => !LEFT_OUT.includes(key) && (key !== 'baseUrl' || settings.model))
    // A variable that gives the default may be there to override an option.
    .filter((key) => env[VARIABLES[key]] || String(settings[key]) !== String(defaults[key]));
  return Object.fromEntries(keys.map((key) => [VARIABLES[key], textOf(key, settings)]));
}

function textOf(key: keyof DpcOptions, settings: Settings): string | null {
  const { root } = settings;
  const items = [settings[key]].flat().map(String);
  // An address may hold a password, and a fixture a device's serial.
  if (key === 'baseUrl' || (key === 'fixtures' && String(items).includes('@'))) return null;
  return items.map((item) => (item.startsWith(root + sep) ? projectPath(root, item) : item)).join();
}
