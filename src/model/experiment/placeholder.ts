/** What Android hands out in place of an identifier. A probe's bytes are recorded as text. */
// eslint-disable-next-line no-control-regex
const PLACEHOLDER_TEXT = /^(unknown|<unknown ssid>|0x|02(:00){5}|\x02\0{5}|[\0\s0:-]*)$/i;
/** None, invalid, and telephony's UNAVAILABLE as an int and as a long. */
const PLACEHOLDER_NUMBERS = [0, -1, 2 ** 31 - 1, 2 ** 63];

export function isPlaceholder(value: string | number): boolean {
  return typeof value === 'string'
    ? PLACEHOLDER_TEXT.test(value)
    : PLACEHOLDER_NUMBERS.includes(value);
}
