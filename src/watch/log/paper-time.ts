export interface FoundTime {
  start: number;
  end: number;
  /** ISO 8601, in the offset that was written. */
  at: string;
  /** NaN if there is no such time. */
  ms: number;
}

export const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

const CLOCK = String.raw`(\d\d?:\d\d:\d\d)\s+([-+−–]\d\d:?\d\d|UTC|GMT)`;
/** Ruby 1.8 writes `Fri Apr 27 13:12:30 -0400 2012`, and later ones `2012-04-27 13:12:30 -0400`. */
const TIME = new RegExp(
  String.raw`\b(?:(${MONTHS.join('|')})\s+(\d\d?)\s+${CLOCK}\s+(\d{4})|(\d{4}-\d\d-\d\d)\s+${CLOCK})`,
  'g',
);

/** The times that Ruby has written in a text. */
export function findTimes(text: string): FoundTime[] {
  return Array.from(text.matchAll(TIME), (match) => {
    const [whole, month = '', day = '', oldClock, oldZone, year, isoDate, newClock, newZone] =
      match;
    const date = isoDate ?? `${year}-${pad(String(MONTHS.indexOf(month) + 1))}-${pad(day)}`;
    const clock = (oldClock ?? newClock ?? '').padStart(8, '0');
    const at = `${date}T${clock}${offsetOf(oldZone ?? newZone ?? '')}`;
    // JavaScript would take February 30 for a day in March.
    const exists = new Date(date).getUTCDate() === Number(date.slice(8));
    const end = match.index + whole.length;
    return { start: match.index, end, at, ms: exists ? Date.parse(at) : NaN };
  });
}

function offsetOf(zone: string): string {
  const digits = zone.replace(/\D/g, '');
  if (!digits) return '+00:00';
  return `${zone.startsWith('+') ? '+' : '-'}${digits.slice(0, 2)}:${digits.slice(2)}`;
}

function pad(number: string): string {
  return number.padStart(2, '0');
}
