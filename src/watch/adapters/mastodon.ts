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
  textReading,
  type Item,
  type ListReading,
  type Reading,
} from './reading.js';

/** Each flag, with the value that shows more. One that was never set is null. */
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
/** These are sent only when they are set. Any other that is absent is newer than the server. */
const MARKS = ['suspended', 'limited', 'moved'];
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
  const whoAmI = client.urlOf(`${accounts}/verify_credentials`);
  // An error's text is localised. A 401 is no refusal: GoToSocial gives it for public accounts.
  const get = async (address: string | URL): Promise<Reply> => {
    const reply = await client.ask(address);
    const { status } = reply;
    if (status === 200) return reply;
    const isMissing = [404, 410].includes(status) && typeof pick(reply.body, 'error') === 'string';
    if (isMissing) throw await client.refusal(reply, whoAmI);
    throw status === 422
      ? new NoAnswer('auth', 'the token has no user')
      : failureOf(status, client);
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
    pick(listAt((await get(`${accounts}/relationships?id=${id}`)).body, ''), '0.blocked_by') ===
      true;

  return {
    // Public endpoints take a revoked token for none, and answer with the anonymous view.
    checkToken: async () => void idAt((await get(whoAmI)).body, 'id'),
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
          return { ...all, items, chosenFrom: all.items };
        }
        const people = await list(`${id}/${field}?limit=80`);
        const count = Number(pick(account, `${field}_count`));
        const total = count > 0 ? count : undefined;
        if (people.items.length > 0) return { ...people, total };
        // A hidden list comes as an empty one.
        const isHidden =
          pick(account, 'hide_collections') || pick(account, 'suspended') || count < 0;
        return isHidden || (total && (await isBlocked(id))) ? DENIED : { ...people, total };
      });
      return { isFound: true, readings };
    },
  };
}

function profileReading(account: unknown, field: string): Reading {
  const value = pick(account, field === 'profile' ? 'id' : field);
  if (MARKS.includes(field)) return flagReading(Boolean(value), FLAGS[field]);
  if (field in FLAGS) {
    if (value === undefined) throw new NoAnswer('unsupported', 'this server has no such flag');
    // A suspended account comes with blanks, such as "not locked", in place of its settings.
    return pick(account, 'suspended') ? DENIED : flagReading(Boolean(value), FLAGS[field]);
  }
  // Forks give this for a count that its owner hides.
  if (value === -1) return DENIED;
  return COUNTERS.includes(field) ? counterReading(value) : textReading(value);
}
