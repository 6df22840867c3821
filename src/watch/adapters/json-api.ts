import type { JsonApi, JsonField } from '../schema.js';
import type { Adapter, Session, SessionOptions } from './adapter.js';
import { failureOf, type Client, type Reply } from './client.js';
import { nextLink, readPages, withParameter, type Page } from './pages.js';
import {
  counterReading,
  flagReading,
  itemOf,
  listAt,
  NoAnswer,
  pick,
  readEach,
  Refusal,
  textReading,
  unlessRefused,
  type Item,
} from './reading.js';

/** Any JSON API, as the watch file describes it. */
export function jsonApi(api: JsonApi): Adapter {
  return {
    fields: Object.keys(api.fields),
    tokenHeader: (token) => ({ [api.tokenHeader]: api.tokenPrefix + token }),
    open: (client, options) => open(api, client, options),
  };
}

function open(api: JsonApi, client: Client, { maxPages }: SessionOptions): Session {
  const get = async (url: URL): Promise<Reply> => {
    const reply = await client.ask(url);
    const { status } = reply;
    if (status === 200) return reply;
    const isRefused = status === 401 ? !client.token : api.denied.includes(status);
    throw isRefused ? new Refusal() : failureOf(status);
  };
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
      const replies = new Map<string, Promise<Reply>>();
      const getOnce = (url: URL): Promise<Reply> => {
        const reply = replies.get(url.href) ?? get(url);
        replies.set(url.href, reply);
        return reply;
      };
      const profile = await unlessRefused(getOnce(urlOf(api.profile)));
      const readings = await readEach(fields, async (name) => {
        const field = api.fields[name]!;
        const first = urlOf(field.path);
        if (field.kind === 'list') {
          return readPages(first, async (url) => pageOf(await getOnce(url), url, field), maxPages);
        }
        const value = pick((await getOnce(first)).body, field.at);
        if (field.kind === 'flag') return flagReading(value, field.openWhen);
        return field.kind === 'counter' ? counterReading(value) : textReading(value);
      });
      return { isFound: profile !== undefined, readings };
    },
  };
}

function pageOf({ body, headers }: Reply, url: URL, field: JsonField): Page<Item> {
  const items = listAt(body, field.at).map((entry) =>
    typeof entry === 'string' || typeof entry === 'number'
      ? { id: String(entry) }
      : itemOf(entry, field.id, field.createdAt),
  );
  const found = field.next ? pick(body, field.next) : nextLink(headers);
  const next = typeof found === 'string' || typeof found === 'number' ? String(found) : '';
  if (!next) return { items };
  if (field.nextParameter) return { items, next: withParameter(url, field.nextParameter, next) };
  if (!URL.canParse(next, url.href)) throw new NoAnswer('unexpected', 'the next page has no URL');
  return { items, next: new URL(next, url) };
}
