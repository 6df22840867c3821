import { printableLines } from '../common/printable.js';

/** Tells the user about slow work. It goes to standard error, which leaves `--json` alone. */
export function showProgress(message: string): void {
  process.stderr.write(`dpc: ${printableLines(message)}\n`);
}
