const MOST_LINES = 25;
const LONGEST_LINE = 300;
const FRAMES_PER_EXCEPTION = 6;

/** The useful end of Android's log, under a heading; empty if it holds no complaint. */
export function logTail(log: string): string {
  const lines = complaints(log.split(/\r?\n/));
  // What follows the first fatal line is mostly its consequences.
  const fatal = lines.findIndex((line) => line.startsWith('F '));
  const shown = fatal < 0 ? lines.slice(-MOST_LINES) : lines.slice(fatal, fatal + MOST_LINES);
  if (shown.length === 0) return '';
  return `\nAndroid's log:\n${shown.map((line) => `  ${line.slice(0, LONGEST_LINE)}`).join('\n')}`;
}

/** A line starts with its level, unless it continues an entry. */
function complaints(lines: string[]): string[] {
  let isInformation = false;
  let frames = 0;
  return lines.filter((line) => {
    if (/^[IWEF] /.test(line)) isInformation = line.startsWith('I');
    frames = /^\s+at /.test(line) ? frames + 1 : 0;
    return !isInformation && line.trim() !== '' && frames <= FRAMES_PER_EXCEPTION;
  });
}
