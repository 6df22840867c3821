import { FACEBOOK_CONNECTIONS, TWITTER_FIELDS } from '../paper-fields.js';
import type { FieldView } from '../view.js';
import { findTimes } from './paper-time.js';
import { LOG_FORMAT, type Look, type LogVisitor } from './record.js';

/** The paper's logs name no observer: it is whoever ran the tool. */
const OBSERVER = 'observer';
const SYSTEMS = [
  { system: 'facebook', fields: FACEBOOK_CONNECTIONS },
  { system: 'x', fields: TWITTER_FIELDS },
];
const OPEN_WHEN: Record<string, boolean> = { protected: false, geo_enabled: true };

/** A word processor may have curled the quotes. */
const STRING = String.raw`["“”](?:[^"“”\\]|\\.)*["“”]`;
const VALUE = String.raw`\d+|nil|true|false|"(?:[^"\\]|\\.)*"|${STRING}|\[[^\]]*\]`;
const OPENING = new RegExp(String.raw`\s*,?\s*\[\s*(${STRING}|'[^']*'|\d+)`, 'y');
const PAIR = new RegExp(String.raw`\s*,\s*\[\s*([012])\s*,\s*(${VALUE})\s*\]`, 'y');
const CLOSING = /\s*\]/y;
const LOOKS_LIKE_DATA = /\[\s*\d\s*,\s*(\d+|nil|true|false)\s*\]/;

const EMPTY: FieldView = { outcome: 'empty' };
const REFUSED_OR_FAILED: FieldView = { outcome: 'denied', isAmbiguous: true };
const FAILED: FieldView = {
  outcome: 'unknown',
  reason: 'unexpected',
  detail: 'every field failed',
};

/**
 * Reads the format of Sheth and Kaiser's Listing 1: a time, then a Ruby array of the user's name
 * and a pair for each field. Lines may break between any two parts. Prose around the records, such
 * as a caption or a code fence, is passed over.
 */
export function readPaperLog(file: string, text: string, visitor: LogVisitor): void {
  const damage = (offset: number, why: string): void => {
    const line = text.slice(0, offset).split('\n').length;
    visitor.damage(`${file}:${line}: Left out this record. ${why}`);
  };
  const checkProse = (start: number, end: number): void => {
    const found = text.slice(start, end).search(LOOKS_LIKE_DATA);
    if (found >= 0) damage(start + found, 'It has no time like "Fri Apr 27 13:12:30 -0400 2012".');
  };
  const times = findTimes(text);
  if (times.length === 0 && !LOOKS_LIKE_DATA.test(text) && text.trim() !== '') {
    visitor.damage(`${file} is no log: neither one of dpc watch, nor one in the paper's format.`);
  }
  checkProse(0, times[0]?.start ?? text.length);
  // Records that were pasted together need not be in order.
  const order = [...times.keys()].sort((a, b) => (times[a]!.ms || 0) - (times[b]!.ms || 0));
  let last: { body: string; parsed: ReturnType<typeof parseArray> } | undefined;
  for (const index of order) {
    const { start, end, at, ms } = times[index]!;
    const limit = times[index + 1]?.start ?? text.length;
    const body = text.slice(end, limit);
    // Most records repeat the one before.
    if (last?.body !== body) last = { body, parsed: parseArray(body) };
    const parsed = Number.isNaN(ms) ? 'Its time does not exist.' : last.parsed;
    if (typeof parsed === 'string') {
      // A time in a sentence is no record.
      if (/^\s*(,\s*$|$)|\[/.test(body)) damage(start, parsed);
      continue;
    }
    visitor.record({ ...parsed.look, at }, file);
    checkProse(end + parsed.length, limit);
  }
}

function parseArray(body: string): { look: Omit<Look, 'at'>; length: number } | string {
  let position = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = position;
    const match = pattern.exec(body);
    if (match) position = pattern.lastIndex;
    return match;
  };
  const name = take(OPENING)?.[1];
  if (!name) return "No array with the user's name follows its time.";
  const pairs: RegExpExecArray[] = [];
  for (let pair = take(PAIR); pair; pair = take(PAIR)) pairs.push(pair);
  if (!take(CLOSING)) return `It breaks off after ${pairs.length} pairs.`;
  const known = SYSTEMS.find(({ fields }) => fields.length === pairs.length);
  if (!known) return `It has ${pairs.length} pairs, not Facebook's 41 or Twitter's 11.`;

  // An expired token or an outage fails every field, and says nothing of the user.
  const hasFailed = pairs.every((pair) => pair[1] === '0');
  const views: Look['views'] = {};
  for (const [index, field] of known.fields.entries()) {
    const [, code, value = ''] = pairs[index]!;
    if (code === '0') views[field] = hasFailed ? FAILED : REFUSED_OR_FAILED;
    else if (code === '1') views[field] = EMPTY;
    else if (known.system === 'x') views[field] = twitterView(field, value);
    else if (/^\d/.test(value)) views[field] = { outcome: 'visible', count: Number(value) };
    else return `Its count of ${field} is not a number.`;
  }
  const heading = { watchLog: LOG_FORMAT, system: known.system, observer: OBSERVER } as const;
  return { look: { ...heading, subject: unquote(name), views }, length: position };
}

function twitterView(field: string, text: string): FieldView {
  if (/^\d/.test(text)) return { outcome: 'visible', value: Number(text) };
  if (text !== 'true' && text !== 'false') return { outcome: 'visible', value: unquote(text) };
  const value = text === 'true';
  const isOpen = field in OPEN_WHEN ? value === OPEN_WHEN[field] : undefined;
  return { outcome: 'visible', value, isOpen };
}

/** Ruby writes a line break as an escape, so a real one comes from wrapping. */
function unquote(text: string): string {
  const inner = text.replace(/^["'“”]|["'“”]$/g, '').replace(/\s*\n\s*/g, ' ');
  // A copy, since a slice would keep the whole file in memory.
  return Buffer.from(inner).toString();
}
