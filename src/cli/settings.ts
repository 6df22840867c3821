import type { Command } from 'commander';
import type { DpcOptions, Settings } from '../run/settings.js';
import { configuredSettings } from '../vitest/configured.js';

/** A command that takes its settings from the Vitest config and the variables, as a run does. */
export function withSettings(command: Command): Command {
  return command
    .option('-c, --config <file>', 'the Vitest config (default: the one that Vitest would find)')
    .option('--project <name>', "the config's project, if several use dpc");
}

export function settingsFor(command: Command, overrides?: DpcOptions): Promise<Settings> {
  const { config, project } = command.opts<{ config?: string; project?: string }>();
  return configuredSettings({ config, project }, overrides);
}
