import type { Adapter, Session, SessionOptions } from './adapter.js';
import { failureOf, type Client, type Reply } from './client.js';
import { nextLink, readPages, withParameter, type Page } from './pages.js';
import {
  counterReading,
  DENIED,
  idAt,
  itemOf,
  listAt,
  NoAnswer,
  pick,
  readEach,
  Refusal,
  textReading,
  unlessRefused,
  type Item,
  type Reading,
} from './reading.js';

const PROFILE: Record<string, (user: unknown) => Reading> = {
  profile: (user) => textReading(idAt(user, 'id')),
  email: (user) => textReading(withoutPlaceholder(pick(user, 'email'))),
  full_name: (user) => textReading(pick(user, 'full_name')),
  location: (user) => textReading(pick(user, 'location')),
  website: (user) => textReading(pick(user, 'website')),
  description: (user) => textReading(pick(user, 'description')),
  followers_count: (user) => counterReading(pick(user, 'followers_count')),
  following_count: (user) => counterReading(pick(user, 'following_count')),
};

/** A starred or watched repository's date is its own, and says nothing of when it was listed. */
const LISTS: Record<string, { path?: string; id?: string; createdAt?: string }> = {
  repos: { createdAt: 'created_at' },
  followers: {},
  following: {},
  starred: {},
  subscriptions: {},
  orgs: {},
  activity: { path: 'activities/feeds', createdAt: 'created' },
  heatmap: { id: 'timestamp' },
  keys: { createdAt: 'created_at' },
};

const WANTS_TOKEN = new NoAnswer(
  'unsupported',
  "the API wants a token for what the web pages may show to anyone; observe with a stranger's",
);

/** Gitea, and Forgejo, which keeps its API. */
export const gitea: Adapter = {
  fields: [...Object.keys(PROFILE), ...Object.keys(LISTS)],
  tokenHeader: (token) => ({ authorization: `token ${token}` }),
  open,
};

function open(client: Client, { apiVersion = 'v1', maxPages }: SessionOptions): Session {
  const api = `/api/${apiVersion}`;
  const get = async (address: string | URL): Promise<Reply> => {
    const reply = await client.ask(address);
    if (reply.status === 200) return reply;
    throw errorOf(reply, client);
  };
  return {
    checkToken: async () => void idAt((await get(`${api}/user`)).body, 'id'),
    async look(subject, fields) {
      const user = `${api}/users/${encodeURIComponent(subject)}`;
      const profile = await unlessRefused(get(user));
      if (profile) idAt(profile.body, 'id');
      // Lists are read even so: a hidden account's followers can still be listed.
      const readings = await readEach(fields, (field) => {
        const fromProfile = PROFILE[field];
        if (fromProfile) return profile ? fromProfile(profile.body) : DENIED;
        const { path = field, id = 'id', createdAt } = LISTS[field] ?? {};
        const readPage = async (url: URL, itemsSoFar: number): Promise<Page<Item>> => {
          const { body, headers } = await get(url);
          const items = listAt(body, '').map((item) => itemOf(item, id, createdAt));
          const total = Number(headers.get('x-total-count') ?? 0) || undefined;
          // Some lists send a total and no links.
          const hasMore = headers.has('link')
            ? nextLink(headers)
            : items.length > 0 && itemsSoFar + items.length < (total ?? 0);
          const page = String(Number(url.searchParams.get('page')) + 1);
          return { items, total, next: hasMore ? withParameter(url, 'page', page) : undefined };
        };
        const first = client.urlOf(`${user}/${path}?limit=50&page=1`);
        return readPages(first, readPage, maxPages).catch((error: unknown) => {
          // The web pages of a hidden account are hidden too.
          throw error === WANTS_TOKEN && !profile ? new Refusal() : error;
        });
      });
      return { isFound: profile !== undefined, readings };
    },
  };
}

/** Gitea's own errors point to its API's manual, and those of a gateway before it do not. */
function errorOf({ status, body }: Reply, client: Client): Error {
  const isGiteas = String(pick(body, 'url')).endsWith('/api/swagger');
  const needsSignIn = String(pick(body, 'message')).startsWith('Only signed in user');
  if ((isGiteas && status === 404) || (needsSignIn && !client.token)) return new Refusal();
  return isGiteas && status === 401 && !client.token ? WANTS_TOKEN : failureOf(status, client);
}

/** A hidden address is replaced by one at `noreply.DOMAIN`. */
function withoutPlaceholder(email: unknown): unknown {
  return typeof email === 'string' && /[@.]noreply\./.test(email) ? '' : email;
}
