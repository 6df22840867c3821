/** Keys under which Android and its vendors log a name or a number that tells of a device. */
const NAMES = [
  'm?(?:wifi_?)?ssid',
  '(?:device|network|bluetooth|bt|host|account|operator)[_ ]?name',
  'mAlpha(?:Long|Short)',
];
const NUMBERS = [
  '[a-z]*(?:serial(?:_?n(?:o|um|umber))?|imei|meid|iccid|imsi|msisdn|android_?id|ssaid)',
  'm?(?:lat|lon|lng|latitude|longitude|nci|ci|cid|lac|tac|pci)',
];
const after = (keys: string[]): string =>
  String.raw`(?<=(?<![a-z])(?:${keys.join('|')})\\?"? ?[:=] ?)`;

/** What an identifier or a place looks like in free text. An underscore ends no word for `\b`. */
const SHAPES = [
  new RegExp(String.raw`${after(NAMES)}(?:\\?"[^"\n]*"|(?!<)[^\s,}\]][^,}\]\n]*)`),
  new RegExp(String.raw`${after(NUMBERS)}"?(?=[\w.+-]*\d)[\w.+-]+(?:,\d+)?"?`),
  /(?<=\bAccount \{name=)[^,}\n]+/,
  /"[^"\n]{1,32}"(?=WPA|WEP|NONE|SAE|OWE)/, // the key of a saved Wi-Fi network
  /(?<![\w.+-])[\w.+-]{1,64}(?:@|%40)[\w-]+\.[a-z][\w.-]*/, // account
  /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/, // advertising ID
  /(?<![\w:])(?:(?:[\da-f]{1,4}:){7}[\da-f]{1,4}|(?:[\da-f]{1,4}:){1,6}(?::[\da-f]{1,4}){1,6})(?![\w:])/, // IPv6
  /(?<![a-z\d])[\da-fx]{2}(?:(?:[:_-]|%3A)[\da-fx]{2}){5}(?![a-z\d])/, // MAC address, whole or in part
  /(?<![\w.])(?!10\.|127\.|0\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.)(?:\d{1,3}\.){3}\d{1,3}(?!\.?\d)/, // public IPv4
  /(?:\+|%2B)\d[\d ().-]{5,}\d|\(?\b\d{3}\)?[ .-]\d{3}[.-]\d{4}\b|(?<=\btel:)[\d-]+/, // phone number
  /\b\d{2}[ -]\d{6}[ -]\d{6}(?:[ -]\d)?\b|\b89\d\d(?: \d{4}){3}(?: \d{1,4})?/, // IMEI and ICCID, as printed
  /-?(?<![\d.])\d{1,3}\.\d{2,}°?, ?-?\d{1,3}\.\d{2,}|-?(?<!\d)\d{1,3}(?:\.\d{4,}|,\d{6,})/, // coordinates
  /\d{1,3}° ?\d{1,2}['′] ?[\d.]+["″]?/, // the same, in degrees and minutes
  /(?<![a-z\d])[\da-f]{12,}(?![a-z\d])|\d{10,}|\b\d{7,}\b/, // IMEI, MEID, ICCID, IMSI, Android ID, cell
];
export const SHAPE = new RegExp(SHAPES.map(({ source }) => source).join('|'), 'gi');

/** What OCR takes for one another. */
const LOOKALIKES = ['0oq', '1il|', '2z', '5s', '8b'];
/** A shorter secret, written loosely, would match ordinary words. */
const SHORTEST_LOOSE = 8;

/** Finds a known secret, also where it is grouped or punctuated otherwise, or misread by OCR. */
export function patternOf(secret: string): RegExp {
  const exact = secret.replace(/\W/g, '\\$&');
  const letters = secret.toLowerCase().match(/[a-z\d]/g) ?? [];
  if (letters.length < SHORTEST_LOOSE) return new RegExp(exact, 'gi');
  const loose = letters.map(
    (letter) => `[${LOOKALIKES.find((like) => like.includes(letter)) ?? letter}]`,
  );
  return new RegExp(`${exact}|${loose.join('[ :.()_-]{0,2}')}`, 'gi');
}
