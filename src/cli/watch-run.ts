import { relative } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { glob } from 'tinyglobby';
import { DpcError, locatedMessageOf } from '../common/errors.js';
import { WATCH_SUFFIX } from '../model/spec/spec.js';
import { INTERVAL_FORM, parseInterval } from '../watch/interval.js';
import { localTime } from '../watch/log/record.js';
import { tellUntold } from '../watch/log/untold.js';
import { minuteOf } from '../watch/output/wording.js';
import { runPass } from '../watch/pass.js';
import { readWatchFile, type Watch } from '../watch/watch-file.js';
import { printDiff } from './watch-print.js';

interface Options {
  every?: string | true;
  json?: boolean;
}

export function runCommand(): Command {
  return new Command('run')
    .description('look at each subject through each observer, log it, and print what changed')
    .argument('[file]', `the watch file (default: the one *${WATCH_SUFFIX} in this folder)`)
    .option('--every [interval]', "keep going, such as every 6h (default: the file's own)")
    .addOption(new Option('--json', "print the pass's diff as JSON").conflicts('every'))
    .addHelpText('after', '\nExample:\n  dpc watch run privacy.watch.yaml --every 6h')
    .action(run);
}

async function run(given: string | undefined, { every, json }: Options): Promise<void> {
  const path = given ?? (await onlyWatchFile());
  let watch = await readWatchFile(path);
  if (every === undefined) {
    process.exitCode = await pass(watch, json);
    return;
  }
  const interval = every === true ? watch.data.every : every;
  const intervalMs = parseInterval(interval ?? '');
  if (!intervalMs) {
    const cause = interval ? `"${interval}" is no interval` : `${path} has no key "every"`;
    throw new DpcError('USAGE', `${cause}. After --every, ${INTERVAL_FORM}.`);
  }
  for (;;) {
    const nextPass = setTimeout(intervalMs);
    await pass(watch).catch(complain);
    await nextPass;
    // An edit takes effect without a restart, and a bad one does not end the watching.
    watch = (await readWatchFile(path).catch(complain)) ?? watch;
  }
}

async function pass(watch: Watch, json?: boolean): Promise<number> {
  const diff = await runPass(watch);
  if (watch.data.notify) {
    const { notify } = await import('../watch/notify.js');
    await notify(watch, diff);
  }
  if (!json)
    console.log(
      `Logged the pass of ${minuteOf(localTime(new Date()))} in ${relative('', watch.logFolder)}.`,
    );
  let status = 0;
  await tellUntold(watch, 'output', diff, async (whole) => {
    status = await printDiff(whole, { json });
    return true;
  });
  return status;
}

export async function onlyWatchFile(): Promise<string> {
  const [file, ...others] = await glob(`*${WATCH_SUFFIX}`);
  if (file && others.length === 0) return file;
  const message = file
    ? `There are several watch files here. Name one: ${[file, ...others].join(', ')}.`
    : 'There is no watch file here. Name one, or write one with: dpc watch init';
  throw new DpcError('USAGE', message);
}

function complain(error: unknown): undefined {
  console.error(`dpc: ${locatedMessageOf(error)}`);
}
