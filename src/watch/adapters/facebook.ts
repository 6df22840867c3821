import { FACEBOOK_CONNECTIONS } from '../paper-fields.js';
import type { Adapter, Session, SessionOptions } from './adapter.js';
import { failureOf, type Client, type Reply } from './client.js';
import { readPages, withQueryOf, type Page } from './pages.js';
import {
  idAt,
  isFoundIn,
  itemOf,
  listAt,
  NoAnswer,
  parseJson,
  pick,
  readEach,
  Refusal,
  type Item,
  type ListReading,
} from './reading.js';

/** The connections that Meta's SDK still lists for a user, and the permission that each needs. */
const EDGES: Record<string, string | undefined> = {
  friends: 'user_friends',
  accounts: 'pages_show_list',
  apprequests: undefined,
  albums: 'user_photos',
  events: 'user_events',
  feed: 'user_posts',
  likes: 'user_likes',
  music: 'user_likes',
  photos: 'user_photos',
  posts: 'user_posts',
  videos: 'user_videos',
  groups: undefined,
  permissions: undefined,
};
/** Unless it is asked for uploads, such an edge lists only what the user is tagged in. */
const WITH_UPLOADS = ['photos', 'videos'];
const THROTTLED = [4, 17, 32, 341, 613];

type Answer = Pick<Reply, 'status' | 'body'>;

export const facebook: Adapter = {
  fields: FACEBOOK_CONNECTIONS,
  defaultBaseUrl: () => 'https://graph.facebook.com',
  needsToken: true,
  open,
};

function open(client: Client, { apiVersion = 'v26.0', maxPages }: SessionOptions): Session {
  const graph = `/${apiVersion}`;
  const bodyOf = (answer: Answer): unknown => {
    if (answer.status === 200 && !pick(answer.body, 'error')) return answer.body;
    const error = errorOf(answer, client);
    const endsPass = error instanceof NoAnswer && ['auth', 'rate'].includes(error.reason);
    throw endsPass ? client.halt(error) : error;
  };
  /** An answer is null where Facebook gave up on that request. All edges fit in a batch of 50. */
  const batch = async (paths: string[]): Promise<(Answer | undefined)[]> => {
    const requests = paths.map((path) => ({ method: 'GET', relative_url: path }));
    const body = new URLSearchParams({ batch: JSON.stringify(requests), include_headers: 'false' });
    const reply = await client.ask(`${graph}/`, { body });
    if (errorOf(reply, client) instanceof Refusal) throw failureOf(reply.status, client);
    return listAt(bodyOf(reply), '').map(unpack);
  };
  /** Undefined for the token of a Page, which has no such list. */
  let granted: unknown[] | undefined;

  return {
    async checkToken() {
      idAt(bodyOf(await client.ask(`${graph}/me?fields=id`)), 'id');
      const reply = await client.ask(`${graph}/me/permissions`);
      if (pick(reply.body, 'error.code') === 100) return;
      granted = listAt(bodyOf(reply), 'data')
        .filter((entry) => pick(entry, 'status') === 'granted')
        .map((entry) => pick(entry, 'permission'));
    },
    async look(subject, fields) {
      const pathsOf = (edge: string): string[] => {
        const path = `${encodeURIComponent(subject)}/${edge}?limit=100`;
        return WITH_UPLOADS.includes(edge) ? [path, `${path}&type=uploaded`] : [path];
      };
      const paths = fields.filter((field) => field in EDGES).flatMap(pathsOf);
      const answers = paths.length > 0 ? await batch(paths) : [];
      const readList = (path: string, edge: string): Promise<ListReading> => {
        const first = client.urlOf(`${graph}/${path}`);
        const batched = answers[paths.indexOf(path)];
        const readPage = async (url: URL): Promise<Page<Item>> =>
          pageOf(bodyOf((url === first && batched) || (await client.ask(url))), url, edge);
        return readPages(first, readPage, maxPages);
      };
      const readings = await readEach(fields, async (field) => {
        if (!(field in EDGES)) throw new NoAnswer('unsupported', 'Facebook has withdrawn it');
        const lists = await Promise.all(pathsOf(field).map((path) => readList(path, field)));
        const list = lists.reduce(union);
        const permission = EDGES[field];
        // Without its permission, an edge is empty and not refused.
        if (list.items.length === 0 && permission && granted?.includes(permission) === false) {
          throw new NoAnswer('scope', `the token lacks ${permission}`);
        }
        return list;
      });
      return { isFound: isFoundIn(readings), readings };
    },
  };
}

function union(one: ListReading, other: ListReading): ListReading {
  const items = new Map([...one.items, ...other.items].map((item) => [item.id, item]));
  return { kind: 'list', items: [...items.values()], isPartial: one.isPartial || other.isPartial };
}

function unpack(item: unknown): Answer | undefined {
  try {
    return { status: Number(pick(item, 'code')), body: parseJson(String(pick(item, 'body'))) };
  } catch {
    return undefined;
  }
}

function pageOf(body: unknown, url: URL, edge: string): Page<Item> {
  const read = (entry: unknown): Item =>
    edge === 'permissions'
      ? { id: `${idAt(entry, 'permission')} ${idAt(entry, 'status')}` }
      : itemOf(entry, 'id', 'created_time');
  return {
    items: listAt(body, 'data').map(read),
    next: withQueryOf(url, pick(body, 'paging.next')),
    total: Number(pick(body, 'summary.total_count')) || undefined,
  };
}

/** Only the code tells: throttling comes as HTTP 403, and nearly all as an `OAuthException`. */
function errorOf({ status, body }: Answer, client: Client): Error {
  const code = Number(pick(body, 'error.code'));
  if (code === 100 && pick(body, 'error.error_subcode') === 33) return new Refusal();
  if (code === 190 || code === 102)
    return new NoAnswer('auth', `the token is refused: code ${code}`);
  if (THROTTLED.includes(code) || (code >= 80_000 && code < 80_100)) {
    return new NoAnswer('rate', `throttled: code ${code}`);
  }
  if (code === 3 || code === 10 || (code >= 200 && code < 300)) {
    return new NoAnswer('scope', `the app lacks a permission: code ${code}`);
  }
  if (Number.isNaN(code)) return failureOf(status, client);
  return new NoAnswer([1, 2, 368].includes(code) ? 'outage' : 'unexpected', `error code ${code}`);
}
