import type { Adapter, Session, SessionOptions } from './adapter.js';
import { BlueskyLogin } from './bluesky-login.js';
import { failureOf, type Client, type Reply } from './client.js';
import { readPages, withParameter, type Page } from './pages.js';
import {
  counterReading,
  flagReading,
  idAt,
  isFoundIn,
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

const PROFILE: Record<string, (profile: unknown) => Reading> = {
  profile: (profile) => textReading(pick(profile, 'did')),
  display_name: (profile) => textReading(pick(profile, 'displayName')),
  description: (profile) => textReading(pick(profile, 'description')),
  followers_count: (profile) => counterReading(pick(profile, 'followersCount')),
  follows_count: (profile) => counterReading(pick(profile, 'followsCount')),
  posts_count: (profile) => counterReading(pick(profile, 'postsCount')),
  no_unauthenticated: (profile) => flagReading(hasLabel(profile, '!no-unauthenticated'), false),
  blocks_observer: (profile) => flagReading(pick(profile, 'viewer.blockedBy') === true, false),
};

const person = (entry: unknown): Item => itemOf(entry, 'did');
const record = (entry: unknown): Item => itemOf(entry, 'uri', 'value.createdAt');
/** A repost joins the feed when it is reposted, however old the post. */
const post = (entry: unknown): Item =>
  itemOf(entry, 'post.uri', pick(entry, 'reason') ? 'reason.indexedAt' : 'post.indexedAt');
const RECORDS = 'com.atproto.repo.listRecords?collection=app.bsky.feed';

/** The method up to the subject, the key of the list, and how to read an entry. */
const LISTS: Record<string, [string, string, (entry: unknown) => Item]> = {
  feed: ['app.bsky.feed.getAuthorFeed?actor=', 'feed', post],
  followers: ['app.bsky.graph.getFollowers?actor=', 'followers', person],
  follows: ['app.bsky.graph.getFollows?actor=', 'follows', person],
  likes: ['app.bsky.feed.getActorLikes?actor=', 'feed', (entry) => itemOf(entry, 'post.uri')],
  post_records: [`${RECORDS}.post&repo=`, 'records', record],
  like_records: [`${RECORDS}.like&repo=`, 'records', record],
};
const FIELDS = [...Object.keys(PROFILE), ...Object.keys(LISTS)];
const REFUSALS = ['BlockedByActor', 'AccountDeactivated', 'AccountTakedown'];
const NO_REPO = new NoAnswer('unexpected', "no such account here; is baseUrl the subject's PDS?");
const OWNERS_ONLY: Reading = {
  kind: 'unknown',
  reason: 'unsupported',
  detail: 'this list is for its owner, but anyone can read the likes as like_records',
};

export const bluesky: Adapter = {
  fields: FIELDS,
  // Only the subject's own PDS serves records.
  defaultFields: FIELDS.filter((field) => !isRecords(field)),
  // A token belongs to the observer's PDS, which only the user knows.
  defaultBaseUrl: (hasToken) => (hasToken ? undefined : 'https://public.api.bsky.app'),
  open,
};

function open(client: Client, { maxPages, login }: SessionOptions): Session {
  const line = login ? new BlueskyLogin(client, login) : client;
  const get = async (address: string | URL): Promise<unknown> =>
    bodyOf(await line.ask(address), client);
  const readList = (field: string, account: string): Promise<Reading> => {
    const [method, key, read] = LISTS[field]!;
    const readPage = async (url: URL): Promise<Page<Item>> => {
      const body = await get(url);
      const cursor = pick(body, 'cursor');
      const hasMore = typeof cursor === 'string' && cursor !== '';
      const next = hasMore ? withParameter(url, 'cursor', cursor) : undefined;
      return { items: listAt(body, key).map(read), next };
    };
    const first = client.urlOf(`/xrpc/${method}${encodeURIComponent(account)}&limit=100`);
    return readPages(first, readPage, maxPages);
  };
  return {
    checkToken: async () => void idAt(await get('/xrpc/com.atproto.server.getSession'), 'did'),
    async look(subject, fields) {
      // A PDS serves records to anyone, and a profile only to its own accounts.
      let asked: Promise<unknown> | undefined;
      const getProfile = (): Promise<unknown> =>
        (asked ??= get(`/xrpc/app.bsky.actor.getProfile?actor=${encodeURIComponent(subject)}`));
      const readRecords = (field: string): Promise<Reading> =>
        readList(field, subject).catch(async (error: unknown) => {
          // Only the profile tells an account that is gone from one that lives on another PDS.
          const profileError =
            error === NO_REPO && (await getProfile().catch((why: unknown) => why));
          throw profileError instanceof Refusal ? profileError : error;
        });
      let isFound: boolean | undefined;
      const readings = await readEach(fields, async (field) => {
        if (isRecords(field)) return readRecords(field);
        const profile = await getProfile();
        const did = idAt(profile, 'did');
        isFound = true;
        if (field in PROFILE) return PROFILE[field]!(profile);
        if (field !== 'likes') return readList(field, did);
        return (await unlessRefused(readList(field, did))) ?? OWNERS_ONLY;
      });
      return { isFound: isFound ?? isFoundIn(readings), readings };
    },
  };
}

/** Refusals and bad tokens alike come as HTTP 400. */
function bodyOf({ status, body }: Reply, client: Client): unknown {
  if (status === 200) return body;
  const error = String(pick(body, 'error'));
  const message = error === 'InvalidRequest' ? String(pick(body, 'message')) : '';
  if (message === 'Profile not found' || REFUSALS.includes(error)) throw new Refusal();
  if (message.startsWith('Could not find repo')) throw NO_REPO;
  if (error === 'ExpiredToken' || error === 'InvalidToken') {
    throw new NoAnswer('auth', `the token is refused: ${error}`);
  }
  if (error === 'BlockedActor') throw new NoAnswer('scope', 'the observer blocks the subject');
  throw failureOf(status, client);
}

function isRecords(field: string): boolean {
  return field.endsWith('_records');
}

function hasLabel(profile: unknown, label: string): boolean {
  const labels = pick(profile, 'labels');
  return Array.isArray(labels) && labels.some((entry) => pick(entry, 'val') === label);
}
