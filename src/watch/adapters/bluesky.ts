import type { Adapter, Session, SessionOptions } from './adapter.js';
import { BlueskyLogin } from './bluesky-login.js';
import { failureOf, type Client, type Reply } from './client.js';
import { readPages, withParameter } from './pages.js';
import {
  counterReading,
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

/** The method up to the subject's DID, the key of the list, and how to read an entry. */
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

export const bluesky: Adapter = {
  fields: FIELDS,
  // Only the subject's own PDS serves records.
  defaultFields: FIELDS.filter((field) => !field.endsWith('_records')),
  // A token belongs to the observer's PDS, which only the user knows.
  defaultBaseUrl: (hasToken) => (hasToken ? undefined : 'https://public.api.bsky.app'),
  open,
};

function open(client: Client, { maxPages, login }: SessionOptions): Session {
  const line = login ? new BlueskyLogin(client, login) : client;
  const get = async (address: string | URL): Promise<unknown> => bodyOf(await line.ask(address));
  return {
    checkToken: async () => void idAt(await get('/xrpc/com.atproto.server.getSession'), 'did'),
    async look(subject, fields) {
      const actor = encodeURIComponent(subject);
      const profile = await get(`/xrpc/app.bsky.actor.getProfile?actor=${actor}`);
      const did = encodeURIComponent(idAt(profile, 'did'));
      const readings = await readEach(fields, (field) => {
        const list = LISTS[field];
        if (!list) return PROFILE[field]!(profile);
        const [method, key, read] = list;
        return readPages(
          client.urlOf(`/xrpc/${method}${did}&limit=100`),
          async (url) => {
            const body = await get(url);
            const cursor = pick(body, 'cursor');
            const hasMore = typeof cursor === 'string' && cursor !== '';
            const next = hasMore ? withParameter(url, 'cursor', cursor) : undefined;
            return { items: listAt(body, key).map(read), next };
          },
          maxPages,
        );
      });
      return { isFound: true, readings };
    },
  };
}

/** Refusals and bad tokens alike come as HTTP 400. */
function bodyOf({ status, body }: Reply): unknown {
  if (status === 200) return body;
  const error = String(pick(body, 'error'));
  // Also the answer to anyone who asks for another's likes.
  const isMissing = error === 'InvalidRequest' && pick(body, 'message') === 'Profile not found';
  if (isMissing || REFUSALS.includes(error)) throw new Refusal();
  if (error === 'ExpiredToken' || error === 'InvalidToken') {
    throw new NoAnswer('auth', `the token is refused: ${error}`);
  }
  if (error === 'BlockedActor') throw new NoAnswer('scope', 'the observer blocks the subject');
  throw failureOf(status);
}

function hasLabel(profile: unknown, label: string): boolean {
  const labels = pick(profile, 'labels');
  return Array.isArray(labels) && labels.some((entry) => pick(entry, 'val') === label);
}
