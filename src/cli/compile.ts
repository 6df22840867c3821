import { Command, InvalidArgumentError, Option } from 'commander';
import { DpcError } from '../common/errors.js';
import { printableLines } from '../common/printable.js';
import type { Change } from '../compile/change.js';
import { compilePages, type Compilation } from '../compile/compile.js';
import { loadPages } from '../compile/page/load.js';
import { hasJar, loadPlatform, requireApiLevel, type Platform } from '../compile/platform.js';
import { findDrift, type Comparison } from '../compile/specs/drift.js';
import { readFolder } from '../compile/specs/folder.js';
import { isCompiledFrom } from '../compile/specs/parts.js';
import { writeSpecs } from '../compile/specs/write-specs.js';
import { describeChanges, describeDrift, describeSections } from '../compile/summary.js';
import type { ModelOptions } from '../generate/generator.js';
import type { Report } from '../stage/report.js';
import type { SdkOptions } from './compile-sdk.js';
import { settingsFor, withSettings } from './settings.js';

interface Options extends SdkOptions {
  sdk?: boolean;
  all?: boolean;
  stage?: boolean;
  draft?: boolean;
  check?: boolean;
  strict?: boolean;
}

const FINDING = 1;
const NOT_DONE = 2;

export function compileCommand(): Command {
  return withSettings(new Command('compile'))
    .description("turn a release's documentation into specs")
    .argument('[page...]', 'pages in HTML or Markdown: files, folders or URLs')
    .requiredOption('--release <number>', 'the Android release that they document', parseRelease)
    .option('--out <folder>', 'write a spec for each change that has cases; your edits are kept')
    .addOption(
      new Option('--sdk', "in place of pages, read the SDK's @RequiresPermission").conflicts([
        'all',
        'stage',
        'draft',
        'check',
      ]),
    )
    .option('--only <text...>', 'with --sdk, take only the methods whose names hold one of these')
    .option('--all', 'with --out, also write a spec for each change that has no case')
    .option('--stage', 'try the cases on the host, and search it for the set-ups that pages omit')
    .option('--draft', 'as --stage, then have DPC_MODEL draft cases for the changes that have none')
    .option('--check', 'write nothing; compare with the specs in --out, or dpc-specs/androidN')
    .option('--explain', 'say why each section or method was taken or left')
    .option('--strict', 'exit with 1 if the documentation has a fault')
    .option('--json', 'print the changes as JSON')
    .addHelpText(
      'after',
      '\nExample:\n  dpc compile privacy-changes.html --release 10 --out dpc-specs/android10',
    )
    .action(compile);
}

async function compile(inputs: string[], options: Options, command: Command): Promise<void> {
  if (inputs.length > 0 === Boolean(options.sdk)) {
    throw new DpcError('USAGE', 'Give either the pages to compile, or --sdk.');
  }
  if (options.only && !options.sdk) throw new DpcError('USAGE', '--only goes with --sdk.');
  if (!options.sdk) return compileFromPages(inputs, options, command);
  requireApiLevel(options.release);
  const { compileFromSdk } = await import('./compile-sdk.js');
  if ((await compileFromSdk(options, command)) && options.strict) process.exitCode = FINDING;
}

async function compileFromPages(
  inputs: string[],
  options: Options,
  command: Command,
): Promise<void> {
  const { release, out, all, check, explain, strict, json } = options;
  const isStaged = options.stage || options.draft;
  if (isStaged && check) {
    throw new DpcError(
      'USAGE',
      '--check compares facts and no cases. Leave out --stage and --draft.',
    );
  }
  const model = options.draft ? await requireModel(command) : undefined;
  requireApiLevel(release);
  const pages = await loadPages(inputs, release);
  const platform = await loadPlatform(release);
  if (!hasJar(platform)) {
    const nearest = platform.sdk.release.version;
    console.error(
      `Android ${release} has no jar, so names are resolved against Android ${nearest}.`,
    );
  }
  const compilation = compilePages(pages, platform);
  const { changes, sections } = compilation;
  if (changes.length === 0 && !explain) {
    throw new DpcError(
      'NO_CHANGES',
      `Found no privacy change in ${inputs.join(', ')}. ` +
        "Give a release's page of privacy or behavior changes; --explain shows what was left.",
    );
  }
  const host = isStaged ? await complete(compilation, platform, model, out) : undefined;
  const comparison = check ? await compare(changes, options) : undefined;
  const specs =
    out === undefined || check
      ? undefined
      : await writeSpecs(changes, { release, folder: out, all, isStaged });
  if (json) {
    const result = {
      changes,
      specs,
      ...comparison,
      ...host?.report,
      sections: explain ? sections : undefined,
    };
    console.log(JSON.stringify(result, null, 2));
  } else {
    const body = comparison ? describeDrift(comparison) : describeChanges(changes, specs);
    const reasons = explain ? [...describeSections(sections), ...(host?.attempts ?? [])] : [];
    console.log(printableLines([...reasons, ...body, ...(host?.summary ?? [])].join('\n')));
  }
  const isFaulty = strict && changes.some(({ faults }) => faults.length > 0);
  if (isFaulty || comparison?.drift.length) process.exitCode = FINDING;
  const asked = host?.report.drafting?.sections ?? [];
  if (asked.length > 0 && asked.every(({ answers }) => answers === 0)) process.exitCode = NOT_DONE;
}

/** The engine is loaded only here, since plain compiling needs none of it. */
async function complete(
  compilation: Compilation,
  platform: Platform,
  model: ModelOptions | undefined,
  out: string | undefined,
): Promise<{ report: Report; attempts: string[]; summary: string[] }> {
  const { completeOnHost } = await import('../stage/complete.js');
  const { describeAttempts, describeReport } = await import('../stage/report.js');
  const files = out === undefined ? [] : await readFolder(out);
  const hasSpec = (change: Change): boolean =>
    files.some(({ data }) => data.cases.length > 0 && isCompiledFrom(data, change));
  const report = await completeOnHost(compilation, platform, { model, hasSpec });
  return { report, attempts: describeAttempts(report), summary: describeReport(report) };
}

async function requireModel(command: Command): Promise<ModelOptions> {
  const { modelOf } = await import('../run/settings.js');
  const model = modelOf(await settingsFor(command));
  if (model) return model;
  throw new DpcError('MODEL_MISSING', '--draft needs a model. Set DPC_MODEL to its name.');
}

async function compare(changes: Change[], { release, out }: Options): Promise<Comparison> {
  const folder = out ?? `dpc-specs/android${release}`;
  const comparison = findDrift(changes, await readFolder(folder), release);
  if (comparison.compared > 0) return comparison;
  throw new DpcError(
    'NOTHING_TO_CHECK',
    `No spec in ${folder} was compiled from these pages. Name their folder with --out, or compile them first.`,
  );
}

function parseRelease(text: string): number {
  if (/^\d+(\.0)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Write its number: 13 for Android 13.');
}
