const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
/** Node's timers overflow after 24.8 days. */
const LONGEST_MS = 24 * 86_400_000;

export const INTERVAL_FORM = 'write a number and s, m, h or d, such as 6h, from 1s to 24d';

/** In milliseconds; undefined if the text is no interval. */
export function parseInterval(text: string): number | undefined {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) ?([smhd])$/.exec(text) ?? [];
  const ms = Number(amount) * (UNIT_MS[unit] ?? NaN);
  return ms >= 1000 && ms <= LONGEST_MS ? ms : undefined;
}
