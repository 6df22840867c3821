import { isInteger, parse } from 'lossless-json';
import type { Reason } from '../view.js';

/** What a server said of one field. It holds content, so it never leaves memory. */
export type Reading =
  | ListReading
  | { kind: 'text'; text: string }
  | { kind: 'value'; value: boolean | number; isOpen?: boolean }
  | { kind: 'denied' }
  | { kind: 'unknown'; reason: Reason; detail: string };

export interface ListReading {
  kind: 'list';
  items: Item[];
  total?: number;
  isPartial?: boolean;
  /** All that were read, where `items` is a choice of them. */
  chosenFrom?: Item[];
  /** Why a finding in this list may be missed. */
  warning?: string;
}

export interface Item {
  id: string;
  /** When it could first have been in the list, in milliseconds. */
  createdAt?: number;
}

/** The server could not be asked, or did not say. */
export class NoAnswer extends Error {
  constructor(
    readonly reason: Reason,
    detail: string,
  ) {
    super(detail);
  }
}

/** The server said that this observer may not see this. */
export class Refusal extends Error {}

export const DENIED: Reading = { kind: 'denied' };

/** Reads fields in turn, so that a failure of one leaves the others standing. */
export async function readEach(
  fields: string[],
  read: (field: string) => Promise<Reading> | Reading,
): Promise<Map<string, Reading>> {
  const readings = new Map<string, Reading>();
  for (const field of fields) {
    try {
      readings.set(field, await read(field));
    } catch (error) {
      readings.set(field, readingOf(error));
    }
  }
  return readings;
}

/** For an account of which only lists were read. */
export function isFoundIn(readings: Map<string, Reading>): boolean | undefined {
  const kinds = [...readings.values()].map(({ kind }) => kind);
  return kinds.includes('list') || (kinds.includes('denied') ? false : undefined);
}

export function readingOf(error: unknown): Reading {
  if (error instanceof Refusal) return DENIED;
  if (!(error instanceof NoAnswer)) throw error;
  return { kind: 'unknown', reason: error.reason, detail: error.message };
}

/** Undefined in place of a refusal. */
export async function unlessRefused<T>(answer: Promise<T>): Promise<T | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** An integer that a number would round stays text, since it is an id or a cursor. */
export function parseJson(text: string): unknown {
  return parse(text, null, {
    parseNumber: (digits) =>
      isInteger(digits) && !Number.isSafeInteger(Number(digits)) ? digits : Number(digits),
    onDuplicateKey: ({ newValue }) => newValue,
  });
}

/** The value at a path such as `data.0.id`. */
export function pick(json: unknown, path: string): unknown {
  let value = json;
  for (const key of path.split('.').filter(Boolean)) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  return value;
}

export function listAt(json: unknown, path: string): unknown[] {
  const list = pick(json, path);
  if (Array.isArray(list)) return list;
  throw new NoAnswer('unexpected', 'the answer holds no list');
}

export function idAt(json: unknown, path: string): string {
  const id = pick(json, path);
  if (typeof id === 'string' || typeof id === 'number') return String(id);
  throw new NoAnswer('unexpected', `the answer lacks "${path}"`);
}

export function itemOf(json: unknown, idPath: string, timePath?: string): Item {
  const time = timePath === undefined ? undefined : pick(json, timePath);
  return { id: idAt(json, idPath), createdAt: timeOf(time) || undefined };
}

/**
 * Of a date's text, or of seconds, milliseconds or less since 1970. NaN for anything else. A day is
 * taken at its end, so that what was made today is not older than this morning's look.
 */
export function timeOf(time: unknown): number {
  const text = String(time);
  if (typeof time === 'number' || /^\d{9,}(\.\d+)?$/.test(text)) {
    const number = Number(time);
    if (number < 1e11) return number * 1000;
    return number / (number < 1e14 ? 1 : number < 1e17 ? 1e3 : 1e6);
  }
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return Date.parse(`${text}T23:59:59.999Z`);
  // Without a zone it would be read in that of the monitor's machine.
  return Date.parse(/^\d{4}-\d\d-\d\d[T ][\d:.]+$/.test(text) ? `${text}Z` : text);
}

export function textReading(value: unknown): Reading {
  if (isBlank(value)) return { kind: 'text', text: '' };
  return { kind: 'text', text: typeof value === 'string' ? value : JSON.stringify(value) };
}

/** Servers write "none" as `false` too, or as an object such as `{ "street": null }`. */
function isBlank(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.values(value).every(isBlank);
  return !value && value !== 0;
}

export function counterReading(value: unknown): Reading {
  if (value === undefined || value === null) return textReading('');
  if (typeof value === 'number') return { kind: 'value', value };
  throw new NoAnswer('unexpected', 'the counter is not a number');
}

/** `openWhen` is the value that shows more, for a flag that decides who sees what. */
export function flagReading(value: unknown, openWhen?: boolean): Reading {
  if (typeof value !== 'boolean') throw new NoAnswer('unexpected', 'the answer lacks the flag');
  return { kind: 'value', value, isOpen: openWhen === undefined ? undefined : value === openWhen };
}
