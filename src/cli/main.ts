#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { DpcError, locatedMessageOf } from '../common/errors.js';
import { printableLines } from '../common/printable.js';

/** Loaded on demand, so that a command does not wait for the libraries of the others. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  compile: async () => (await import('./compile.js')).compileCommand(),
  coverage: async () => (await import('./coverage.js')).coverageCommand(),
  crosscheck: async () => (await import('./crosscheck.js')).crosscheckCommand(),
  baseline: async () => (await import('./baseline.js')).baselineCommand(),
  diff: async () => (await import('./diff.js')).diffCommand(),
  export: async () => (await import('./export.js')).exportCommand(),
  import: async () => (await import('./import.js')).importCommand(),
  init: async () => (await import('./init.js')).initCommand(),
  parse: async () => (await import('./parse.js')).parseCommand(),
  pull: async () => (await import('./pull.js')).pullCommand(),
  doctor: async () => (await import('./doctor.js')).doctorCommand(),
  generate: async () => (await import('./generate.js')).generateCommand(),
  sweep: async () => (await import('./sweep.js')).sweepCommand(),
  verify: async () => (await import('./verify.js')).verifyCommand(),
  watch: async () => (await import('./watch.js')).watchCommand(),
};

const HELP = `
Exit status: 0 fine, 1 a finding, 2 could not do the job.

Example:
  dpc init && npx vitest run dpc-specs/android13`;

const COULD_NOT_DO_THE_JOB = 2;

try {
  const program = await createProgram(process.argv[2] ?? '');
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

async function createProgram(wanted: string): Promise<Command> {
  const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };
  const program = new Command('dpc')
    .description('Tests that an Android build keeps its documented privacy changes.')
    .version(version)
    .addHelpText('after', HELP);
  for (const [name, load] of Object.entries(COMMANDS)) {
    if (name === wanted || !Object.hasOwn(COMMANDS, wanted)) program.addCommand(await load());
  }
  return throwInsteadOfExiting(program);
}

/** Commander exits with 1 on a usage error, which here would mean a finding. */
function throwInsteadOfExiting(command: Command): Command {
  command.commands.forEach(throwInsteadOfExiting);
  return command.exitOverride();
}

function report(error: unknown): number {
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  const message = locatedMessageOf(error);
  if (error instanceof DpcError) console.error(printableLines(`dpc: ${message}`));
  else if (!(error instanceof CommanderError)) console.error(error);
  if (process.argv.includes('--json')) {
    const known = error instanceof CommanderError ? 'USAGE' : 'UNEXPECTED';
    const code = error instanceof DpcError ? error.code : known;
    console.log(JSON.stringify({ error: { code, message } }));
  }
  return COULD_NOT_DO_THE_JOB;
}
