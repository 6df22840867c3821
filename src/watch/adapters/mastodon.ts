import type { Adapter, Session, SessionOptions } from './adapter.js';
import { failureOf, type Client, type Reply } from './client.js';
import { nextLink, readPages, withQueryOf } from './pages.js';
import {
  counterReading,
  DENIED,
  flagReading,
  idAt,
  itemOf,
  listAt,
  NoAnswer,
  pick,
  readEach,
  Refusal,
  textReading,
  type Item,
  type ListReading,
  type Reading,
} from './reading.js';

/** Each flag, with the value that shows more. One that was never set is null or absent. */
const FLAGS: Record<string, boolean | undefined> = {
  locked: false,
  discoverable: true,
  indexable: true,
  noindex: false,
  hide_collections: false,
  suspended: false,
  limited: false,
  moved: undefined,
};
const TEXTS = ['display_name', 'note', 'fields'];
const COUNTERS = ['followers_count', 'following_count', 'statuses_count'];
const BY_VISIBILITY = ['public', 'unlisted', 'private', 'direct'].map((to) => `statuses_${to}`);
const LISTS = ['statuses', ...BY_VISIBILITY, 'followers', 'following', 'featured_tags'];

type Entries = Omit<ListReading, 'items'> & { items: (Item & { visibility: unknown })[] };

export const mastodon: Adapter = {
  fields: ['profile', ...TEXTS, ...Object.keys(FLAGS), ...COUNTERS, ...LISTS],
  open,
};

function open(client: Client, { apiVersion = 'v1', maxPages }: SessionOptions): Session {
  const accounts = `/api/${apiVersion}/accounts`;
  // The text of an error is localised, so only its status counts.
  const get = async (address: string | URL): Promise<Reply> => {
    const reply = await client.ask(address);
    const { status } = reply;
    if (status === 200) return reply;
    if (status === 404 || status === 410 || (status === 401 && !client.token)) throw new Refusal();
    throw status === 422 ? new NoAnswer('auth', 'the token has no user') : failureOf(status);
  };
  const list = (path: string, createdAt?: string): Promise<Entries> =>
    readPages(
      client.urlOf(`${accounts}/${path}`),
      async (url) => {
        const { body, headers } = await get(url);
        const items = listAt(body, '').map((entry) => ({
          ...itemOf(entry, 'id', createdAt),
          visibility: pick(entry, 'visibility'),
        }));
        return { items, next: withQueryOf(url, nextLink(headers)) };
      },
      maxPages,
    );
  const isBlocked = async (id: string): Promise<boolean> =>
    client.token !== undefined &&
    pick((await get(`${accounts}/relationships?id=${id}`)).body, '0.blocked_by') === true;

  return {
    // Public endpoints take a revoked token for none, and answer with the anonymous view.
    checkToken: async () => void idAt((await get(`${accounts}/verify_credentials`)).body, 'id'),
    async look(subject, fields) {
      const { body: account } = await get(`${accounts}/lookup?acct=${encodeURIComponent(subject)}`);
      const id = encodeURIComponent(idAt(account, 'id'));
      let statuses: Promise<Entries> | undefined;
      const readings = await readEach(fields, async (field): Promise<Reading> => {
        if (!LISTS.includes(field)) return profileReading(account, field);
        if (field === 'featured_tags') return list(`${id}/featured_tags`);
        if (field.startsWith('statuses')) {
          const all = await (statuses ??= list(`${id}/statuses?limit=40`, 'created_at'));
          const wanted = field.split('_')[1];
          const items = all.items.filter(({ visibility }) => !wanted || visibility === wanted);
          return { ...all, items };
        }
        const people = await list(`${id}/${field}?limit=80`);
        const total = Number(pick(account, `${field}_count`)) || undefined;
        if (people.items.length > 0) return { ...people, total };
        // A hidden list comes as an empty one.
        const isHidden = pick(account, 'hide_collections') || pick(account, 'suspended');
        return isHidden || (total && (await isBlocked(id))) ? DENIED : { ...people, total };
      });
      return { isFound: true, readings };
    },
  };
}

function profileReading(account: unknown, field: string): Reading {
  const value = pick(account, field === 'profile' ? 'id' : field);
  if (field in FLAGS) return flagReading(Boolean(value), FLAGS[field]);
  return COUNTERS.includes(field) ? counterReading(value) : textReading(value);
}
