import { Command, InvalidArgumentError } from 'commander';
import { compilePage, type Change } from '../compile/compile.js';
import { loadPage } from '../compile/page/load.js';
import { writeSpecs, type WrittenSpec } from '../compile/write-specs.js';
import { DpcError } from '../model/errors.js';
import { loadSdk } from '../sdk/load.js';
import { requireRelease } from '../sdk/releases.js';

interface Options {
  release: number;
  out?: string;
  json?: boolean;
}

const OUTCOMES: Record<WrittenSpec['outcome'], string> = {
  written: 'Wrote',
  unchanged: 'Up to date:',
  kept: 'Kept your edits to',
};

export function compileCommand(): Command {
  return new Command('compile')
    .description("turn a release's documentation into specs")
    .argument('<page...>', 'pages saved as HTML or Markdown')
    .requiredOption('--release <number>', 'the Android release that they document', parseRelease)
    .option('--out <folder>', 'write a spec for each change that has cases; your edits are kept')
    .option('--json', 'print the changes as JSON')
    .addHelpText(
      'after',
      '\nExample:\n  dpc compile privacy-changes.html --release 10 --out dpc-specs/android10',
    )
    .action(compile);
}

async function compile(files: string[], { release, out, json }: Options): Promise<void> {
  const android = requireRelease(release);
  const pages = await Promise.all([...new Set(files)].map((file) => loadPage(file, release)));
  const sdk = await loadSdk(android);
  const changes = pages.flatMap((page) => compilePage(page, sdk));
  if (changes.length === 0) {
    throw new DpcError(
      'NO_CHANGES',
      `Found no privacy change in ${files.join(', ')}. ` +
        "Give a release's page of privacy or behavior changes, in English.",
    );
  }
  const specs = out === undefined ? undefined : await writeSpecs(changes, release, out);
  console.log(json ? JSON.stringify({ changes, specs }, null, 2) : summarise(changes, specs));
}

function parseRelease(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Write its number: 13 for Android 13.');
}

function summarise(changes: Change[], specs: WrittenSpec[] | undefined): string {
  const cases = changes.flatMap((change) => change.cases);
  const files = specs?.map(({ path, outcome }) => `${OUTCOMES[outcome]} ${path}`);
  return [
    ...changes.flatMap(describeChange),
    '',
    `${count(changes, 'change')}, ${count(cases, 'case')}.`,
    ...(files ?? (cases.length > 0 ? ['Add --out FOLDER to write the specs.'] : [])),
  ].join('\n');
}

function describeChange({ heading, categories, cases, omissions }: Change): string[] {
  const untested = omissions.map(({ reason, apis }) => {
    const subject = apis.length > 1 ? count(apis, 'method') : apis[0];
    return subject ? `  not tested, ${subject}: ${reason}` : `  not tested: ${reason}`;
  });
  return [`${heading} (${categories.join(', ')}): ${count(cases, 'case')}`, ...untested];
}

function count(things: unknown[], noun: string): string {
  return `${things.length} ${noun}${things.length === 1 ? '' : 's'}`;
}
