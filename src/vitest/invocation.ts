import type { TestProject } from 'vitest/node';
import { projectPath } from '../files/project-path.js';
import type { Invocation } from '../model/result/results.js';
import { variablesOf } from '../run/setting-variables.js';
import type { Settings } from '../run/settings.js';

const DEFAULT_CONFIG = /^vitest\.config\.\w+$/;

export function invocationOf({ name, vitest }: TestProject, settings: Settings): Invocation {
  const { configFile } = vitest.vite.config;
  const config = configFile && projectPath(settings.root, configFile);
  return {
    variables: variablesOf(settings),
    flags: [
      ...(config && !DEFAULT_CONFIG.test(config) ? [`--config=${config}`] : []),
      ...(name ? [`--project=${name}`] : []),
    ],
  };
}
