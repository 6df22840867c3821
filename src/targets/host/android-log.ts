const MOST_LINES = 25;
const LONGEST_LINE = 300;
const FRAMES_PER_EXCEPTION = 6;

/**
 * The useful part of Android's log, under a heading: what follows its first fatal entry, else its
 * last complaints if those are wanted. Empty if there is nothing to show.
 */
export function logTail(log: string, wanted: 'fatal' | 'any'): string {
  const lines = complaints(log.split(/\r?\n/));
  const fatal = lines.findIndex((line) => line.startsWith('F '));
  if (fatal < 0 && wanted === 'fatal') return '';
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
