import { Command } from 'commander';
import { printable } from '../common/printable.js';
import { readBytes, readStream } from '../files/text-file.js';
import { parseSavedOutput } from '../targets/adb/instrument/parser.js';
import type { Transcript } from '../targets/adb/instrument/recorder.js';

const LIMIT_BYTES = 64 * 2 ** 20;

export function parseCommand(): Command {
  return new Command('parse')
    .description('say whether saved output of "am instrument -r" is a complete run that passed')
    .argument('<file>', 'the output, or - for standard input')
    .option('--json', 'print { ok, tests, faults }')
    .addHelpText('after', '\nExample:\n  adb shell am instrument -r -w PKG/RUNNER | dpc parse -')
    .action(parse);
}

async function parse(file: string, { json }: { json?: boolean }): Promise<void> {
  const bytes =
    file === '-'
      ? readStream('Standard input', process.stdin, LIMIT_BYTES)
      : readBytes(file, LIMIT_BYTES);
  const transcript = parseSavedOutput(await bytes);
  const { ok, faults } = transcript;
  const tests = transcript.tests.map((test) => {
    return { class: test.class, name: test.name, status: test.status };
  });
  console.log(json ? JSON.stringify({ ok, tests, faults }, null, 2) : render(transcript));
  if (!ok) process.exitCode = 1;
}

function render({ ok, tests, faults }: Transcript): string {
  const counts = new Map<string, number>();
  for (const { status } of tests) counts.set(status, (counts.get(status) ?? 0) + 1);
  const total = [...counts].map(([status, count]) => `${count} ${status}`).join(', ');
  const lines = [
    ...tests.map((test) => `${test.status.padEnd(17)}  ${test.class}#${test.name}`),
    ...faults,
    `${ok ? 'OK' : 'Not OK'}: ${total || 'no tests'}${total && !counts.has('passed') ? ', none passed' : ''}`,
  ];
  // The text is the device's, and must not steer the terminal.
  return lines.map(printable).join('\n');
}
