import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { DpcError, messageOf } from '../common/errors.js';
import { printable } from '../common/printable.js';
import { plural } from '../report/tally.js';
import { diffLogs, type Selection } from '../watch/diff/diff-logs.js';
import { acknowledge, type AcknowledgeOptions } from '../watch/log/acknowledge.js';
import type { Look } from '../watch/log/record.js';
import { latestLines } from '../watch/output/latest.js';
import { SYSTEMS, type System } from '../watch/schema.js';
import { watchTemplate } from '../watch/template.js';
import { writeTimelines } from '../watch/timeline/write-timelines.js';
import { parseWatchFile, readWatchFile } from '../watch/watch-file.js';
import { printDiff, type PrintOptions } from './watch-print.js';
import { onlyWatchFile, runCommand } from './watch-run.js';

interface InitOptions {
  system: System;
  baseUrl?: string;
  subject: string[];
}

const DEFAULT_FILE = 'privacy.watch.yaml';
const LOG = "a log's folder, a file of it or its watch file";
const BY_DEFAULT = '(default: the one watch file in this folder)';
const LOGS = `${LOG}; or logs in the paper's format ${BY_DEFAULT}`;

export function watchCommand(): Command {
  const watch = new Command('watch')
    .description('see an account through the eyes of others, and hear what changed')
    .addHelpText(
      'after',
      '\nExample:\n  dpc watch init --system mastodon --base-url https://example.social --subject pete' +
        '\n  dpc watch run privacy.watch.yaml\n  dpc watch diff privacy.watch.yaml',
    );
  watch
    .command('init')
    .description('write a watch file; overwrites nothing')
    .argument('[file]', `its name (default: ${DEFAULT_FILE})`)
    .addOption(new Option('--system <name>', 'what to watch').choices(SYSTEMS).default('mastodon'))
    .option('--base-url <url>', 'the server')
    .option('--subject <name...>', 'the accounts to watch', ['your-name'])
    .addHelpText(
      'after',
      '\nExample:\n  dpc watch init --system gitea --base-url https://git.example.com --subject pete',
    )
    .action(init);
  watch.addCommand(runCommand());
  watch
    .command('diff')
    .description('print what changed from each run to the next')
    .argument('[log...]', LOGS)
    .addOption(new Option('--format <name>', 'how to print').choices(['text', 'paper']))
    .addOption(new Option('--major', 'major changes only').conflicts('minor'))
    .option('--minor', 'minor changes only')
    .option('--subject <name>', 'this subject only')
    .option('--observer <name>', 'this observer only')
    .option('--json', 'print the diff as JSON, whatever the format')
    .addHelpText('after', '\nExample:\n  dpc watch diff privacy.watch.yaml --major')
    .action(async (logs: string[], options: Selection & PrintOptions) => {
      process.exitCode = await printDiff(await diffLogs(await logsAt(logs), options), options);
    });
  watch
    .command('show')
    .description('print what each observer saw at the last run')
    .argument('[log...]', LOGS)
    .option('--subject <name>', 'this subject only')
    .addHelpText('after', '\nExample:\n  dpc watch show privacy.watch.yaml')
    .action(show);
  watch
    .command('timeline')
    .description('write HTML pages: the findings, and for each subject its fields by runs')
    .argument('[log...]', LOGS)
    .option('--out <folder>', 'where the pages go', join('reports', 'watch'))
    .addHelpText('after', '\nExample:\n  dpc watch timeline privacy.watch.yaml')
    .action(timeline);
  watch
    .command('ack')
    .description('accept the findings so far, or foretell how far a count will move')
    .argument('[log]', `${LOG} ${BY_DEFAULT}`)
    .option('--subject <name>', 'of this subject only')
    .option('--observer <name>', 'of this observer only')
    .option('--field <name>', 'of this field only')
    .option('--by <number>', "the field's count must move this far by the next pass", parseStep)
    .option('--note <text>', 'why')
    .addHelpText('after', '\nExample:\n  dpc watch ack privacy.watch.yaml --field following --by 2')
    .action(ack);
  return watch;
}

async function init(given: string | undefined, options: InitOptions): Promise<void> {
  const { system, baseUrl } = options;
  // --subject takes every word after it, and so a file's name too.
  const trailing = options.subject.slice(1).findLast(isYaml);
  const file = given ?? trailing ?? DEFAULT_FILE;
  const subjects = options.subject.filter((name) => name !== file);
  if (existsSync(file)) throw new DpcError('FILE_EXISTS', `${file} exists. Give another name.`);
  const hasOneServer = ['facebook', 'x', 'bluesky'].includes(system);
  const server = baseUrl ?? (hasOneServer ? undefined : 'https://your-server.invalid');
  const text = watchTemplate({ system, baseUrl: server, subjects });
  parseWatchFile(file, text);
  await writeFile(file, text, { flag: 'wx' }).catch((error: unknown) => {
    throw new DpcError('FILE_UNWRITABLE', `Cannot write ${file}: ${messageOf(error)}`);
  });
  console.log(
    `Wrote ${file}. Check its server, subjects and observers, then: dpc watch run ${file}`,
  );
}

async function show(logs: string[], selection: Selection): Promise<void> {
  const latest = new Map<string, Look>();
  const { faults } = await diffLogs(await logsAt(logs), selection, (look) => {
    latest.set(`${look.subject}\n${look.observer}`, look);
  });
  console.log(latestLines([...latest.values()]).join('\n'));
  reportFaults(faults);
}

async function timeline(logs: string[], { out }: { out: string }): Promise<void> {
  const { faults } = await writeTimelines(await logsAt(logs), out);
  reportFaults(faults);
  console.log(`Wrote ${join(out, 'index.html')}.`);
}

async function ack(log: string | undefined, options: AcknowledgeOptions): Promise<void> {
  const { by, field } = options;
  if (by !== undefined && !field) throw new DpcError('USAGE', '--by needs --field.');
  const [path] = await logsAt(log === undefined ? [] : [log]);
  const count = await acknowledge(path!, options);
  if (by === undefined) console.log(`Acknowledged ${plural(count, 'finding')}.`);
  else console.log(`Expecting ${field} to move by ${by}, in ${plural(count, 'view')}.`);
}

function reportFaults(faults: string[]): void {
  for (const fault of faults) console.error(printable(fault));
  if (faults.length > 0) process.exitCode = 2;
}

async function logsAt(given: string[]): Promise<string[]> {
  const paths = given.length > 0 ? given : [await onlyWatchFile()];
  return Promise.all(
    paths.map(async (path) => (isYaml(path) ? (await readWatchFile(path)).logFolder : path)),
  );
}

function isYaml(path: string): boolean {
  return /\.ya?ml$/.test(path);
}

function parseStep(text: string): number {
  if (/^[-+]?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number, such as 2 or -1.');
}
