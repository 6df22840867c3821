import type { JsonApi, JsonField } from '../schema.js';
import type { Adapter, Session, SessionOptions } from './adapter.js';
import { failureOf, type Client, type Reply } from './client.js';
import { valueIn } from './json-value.js';
import { checkForFailure } from './notice.js';
import { nextLink, readPages, withParameter, type Page } from './pages.js';
import {
  itemOf,
  listAt,
  NoAnswer,
  pick,
  readEach,
  timeOf,
  unlessRefused,
  type Item,
} from './reading.js';

const HAS_MORE = /^has_?(more|next(_?page)?)$/i;

/** Any JSON API, as the watch file describes it. */
export function jsonApi(api: JsonApi): Adapter {
  return {
    fields: Object.keys(api.fields),
    tokenHeader: (token) => ({ [api.tokenHeader]: api.tokenPrefix + token }),
    open: (client, options) => open(api, client, options),
  };
}

function open(api: JsonApi, client: Client, { maxPages }: SessionOptions): Session {
  const get = async (url: URL, control?: URL): Promise<Reply> => {
    const reply = await client.ask(url);
    const { status, headers } = reply;
    if (status === 200) return reply;
    if (status === 401 && !client.token) throw await client.refusal(reply);
    // OAuth sends a challenge with the 403 for a token that lacks a scope.
    const blamesToken = status === 401 || (client.token && headers.has('www-authenticate'));
    if (blamesToken || !api.denied.includes(status)) throw failureOf(status, client);
    throw await client.refusal(reply, control);
  };
  const alivePath = api.alive ?? api.whoAmI;
  const alive = alivePath ? client.urlOf(alivePath) : undefined;
  return {
    async checkToken() {
      if (!api.whoAmI) {
        throw new NoAnswer('auth', 'add api.whoAmI, so that a bad token is told from a refusal');
      }
      await get(client.urlOf(api.whoAmI));
    },
    async look(subject, fields) {
      const urlOf = (path: string): URL =>
        client.urlOf(path.replaceAll('{subject}', encodeURIComponent(subject)));
      const replies = new Map([[api.profile, get(urlOf(api.profile), alive)]]);
      const profile = await unlessRefused(replies.get(api.profile)!);
      const control = profile ? urlOf(api.profile) : alive;
      const getOnce = (path: string): Promise<Reply> => {
        const reply = replies.get(path) ?? get(urlOf(path), control);
        replies.set(path, reply);
        return reply;
      };
      const readings = await readEach(fields, async (name) => {
        const field = api.fields[name]!;
        const reply = await getOnce(field.path);
        if (field.kind !== 'list') return valueIn(reply.body, field, api, subject);
        const first = urlOf(field.path);
        const readPage = async (url: URL): Promise<Page<Item>> =>
          pageOf(url === first ? reply : await get(url, control), url, field);
        const list = await readPages(first, readPage, maxPages);
        return { ...list, warning: datesWarning(reply.body, field) };
      });
      // The profile's 200 may have been a notice.
      const hasAnswer = [...readings.values()].some(({ kind }) => kind !== 'unknown');
      return { isFound: hasAnswer ? profile !== undefined : undefined, readings };
    },
  };
}

function pageOf({ body, headers }: Reply, url: URL, field: JsonField): Page<Item> {
  const items = listAt(body, field.at).map((entry) =>
    typeof entry === 'string' || typeof entry === 'number'
      ? { id: String(entry) }
      : itemOf(entry, field.id, field.createdAt),
  );
  if (items.length === 0) checkForFailure(body);
  const found = field.next ? pick(body, field.next) : nextLink(headers);
  const next = typeof found === 'string' || typeof found === 'number' ? String(found) : '';
  if (!next) return { items, isCutShort: saysMore(body) };
  if (field.nextParameter) return { items, next: withParameter(url, field.nextParameter, next) };
  if (!URL.canParse(next, url.href)) throw new NoAnswer('unexpected', 'the next page has no URL');
  return { items, next: new URL(next, url) };
}

/** Whether the answer has a flag such as `has_more`, outside its items. */
function saysMore(json: unknown): boolean {
  if (typeof json !== 'object' || json === null || Array.isArray(json)) return false;
  return Object.entries(json).some(([key, value]) =>
    HAS_MORE.test(key) ? value === true : saysMore(value),
  );
}

/** With a mistyped `createdAt`, no old item would ever be found. A draft's date may be null. */
function datesWarning(body: unknown, { at, createdAt }: JsonField): string | undefined {
  if (createdAt === undefined) return undefined;
  const dates = listAt(body, at)
    .filter((entry) => typeof entry === 'object')
    .map((entry) => pick(entry, createdAt));
  const isUndated = dates.every((date) => date !== null && Number.isNaN(timeOf(date)));
  if (dates.length === 0 || !isUndated) return undefined;
  return `No item has a date at "${createdAt}", so an old one that shows is not found. Fix createdAt, or leave it out.`;
}
