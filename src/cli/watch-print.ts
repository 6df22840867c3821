import { printable } from '../common/printable.js';
import { exitStatusOf, type Diff } from '../watch/diff/diff.js';
import { paperLines } from '../watch/output/paper.js';
import { bySeries, terminalLines, troubleLines } from '../watch/output/terminal.js';

export interface PrintOptions {
  format?: 'text' | 'paper';
  json?: boolean;
}

const LINES_AT_ONCE = 1000;

/** Prints the diff, with the monitor's own trouble on standard error. Gives the exit status. */
export async function printDiff(diff: Diff, { format, json }: PrintOptions): Promise<number> {
  if (json) await print(jsonLines(diff));
  else if (format === 'paper') await printListings(diff);
  else await print(terminalLines(diff));
  for (const line of troubleLines(diff)) console.error(line);
  return exitStatusOf(diff);
}

/** The paper's format names nobody, so whose listing follows goes to standard error. */
async function printListings({ changes, subjects }: Diff): Promise<void> {
  const series = bySeries(changes);
  for (const [name, inSeries] of series) {
    if (series.size > 1 || subjects.length > 1) console.error(printable(`${name}:`));
    await print(paperLines(inSeries));
  }
}

/** A change a line, so that a year's are never one string. */
function* jsonLines({ changes, ...rest }: Diff): Generator<string> {
  yield `${JSON.stringify(rest).slice(0, -1)},"changes":[`;
  for (const [index, change] of changes.entries()) {
    yield JSON.stringify(change) + (index < changes.length - 1 ? ',' : '');
  }
  yield ']}';
}

async function print(lines: Iterable<string>): Promise<void> {
  let chunk: string[] = [];
  for (const line of lines) {
    if (chunk.push(`${line}\n`) < LINES_AT_ONCE) continue;
    await write(chunk.join(''));
    chunk = [];
  }
  await write(chunk.join(''));
}

/** Waits for a slow reader. One that has had enough, such as `head`, is no failure. */
function write(text: string): Promise<void> {
  if (process.stdout.listenerCount('error') === 0) process.stdout.on('error', ignoreClosedPipe);
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}

function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
}
