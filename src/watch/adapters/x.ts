import { TWITTER_FIELDS } from '../paper-fields.js';
import type { Adapter, Session, SessionOptions } from './adapter.js';
import { failureOf, type Client } from './client.js';
import { readPages, withParameter, type Page } from './pages.js';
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

/** Where API v2 keeps the paper's fields. Its schema says `post_count`, and its answers do not. */
const PLACES: Record<string, string[]> = {
  description: ['description'],
  favourites_count: ['public_metrics.like_count'],
  followers_count: ['public_metrics.followers_count'],
  friends_count: ['public_metrics.following_count'],
  listed_count: ['public_metrics.listed_count'],
  protected: ['protected'],
  statuses_count: ['public_metrics.tweet_count', 'public_metrics.post_count'],
  verified: ['verified'],
  withheld_in_countries: ['withheld.country_codes'],
  withheld_scope: ['withheld.scope'],
};
const USER_FIELDS = 'description,protected,verified,public_metrics,withheld';
const LISTS = ['tweets', 'followers', 'following'];
/** The smallest page of posts that X serves. Each item is paid for. */
const PAGE_SIZE = 5;
const REFUSALS = ['not-authorized-for-resource', 'resource-not-found', 'resource-unavailable'];

export const x: Adapter = {
  fields: [...TWITTER_FIELDS, ...LISTS],
  defaultFields: [...TWITTER_FIELDS, 'tweets'],
  defaultBaseUrl: () => 'https://api.x.com',
  needsToken: true,
  open,
};

function open(client: Client, options: SessionOptions): Session {
  const { apiVersion = '2', maxPages = 1, paidReads } = options;
  const users = `/${apiVersion}/users`;
  const lookups = new Map<string, Promise<unknown>>();

  /** Asks only if the cap allows the most that the answer can cost. */
  const get = async (address: string | URL, mostReads: number): Promise<unknown> => {
    if (mostReads > paidReads.left) throw new NoAnswer('budget', 'maxPaidReads is used up');
    paidReads.left -= mostReads;
    const { status, body } = await client.ask(address);
    const data = pick(body, 'data');
    paidReads.left += mostReads - (Array.isArray(data) ? data.length : 0);
    if (status === 200) return body;
    if (status === 401) throw client.halt(failureOf(status, client));
    if (status === 402)
      throw client.halt(new NoAnswer('budget', "the account's credit is used up"));
    throw status === 403 && isRefusal(body) ? new Refusal() : failureOf(status, client);
  };
  const lookUp = (names: string[]): Promise<unknown> => {
    const usernames = names.map(encodeURIComponent).join(',');
    return get(`${users}/by?usernames=${usernames}&user.fields=${USER_FIELDS}`, names.length);
  };
  const readList = (id: string, field: string): Promise<Reading> => {
    const dates = field === 'tweets' ? '&tweet.fields=created_at' : '';
    const first = client.urlOf(`${users}/${id}/${field}?max_results=${PAGE_SIZE}${dates}`);
    return readPages(first, async (url) => pageOf(await get(url, PAGE_SIZE), url), maxPages);
  };

  return {
    // X never takes a bad token for none, and to ask whose it is would be a paid read.
    checkToken: () => Promise.resolve(),
    async prefetch(subjects) {
      // One malformed name would fail the lookup of all.
      const names = subjects.filter(isUsername).slice(0, paidReads.left);
      if (names.length === 0) return;
      const lookup = lookUp(names);
      for (const name of names) lookups.set(name, lookup);
      await Promise.allSettled([lookup]);
    },
    async look(subject, fields) {
      if (!isUsername(subject)) throw new Refusal();
      const lookup = lookups.get(subject) ?? lookUp([subject]);
      lookups.delete(subject);
      const body = await lookup;
      const user = userIn(body, subject);
      const id = encodeURIComponent(idAt(user, 'id'));
      const readings = await readEach(fields, (field) =>
        LISTS.includes(field) ? readList(id, field) : profileReading(user, field, problemsIn(body)),
      );
      return { isFound: true, readings };
    },
  };
}

function userIn(body: unknown, subject: string): unknown {
  const isSubject = (name: unknown): boolean =>
    String(name).toLowerCase() === subject.toLowerCase();
  const found = pick(body, 'data') === undefined ? [] : listAt(body, 'data');
  const user = found.find((entry) => isSubject(pick(entry, 'username')));
  if (user) return user;
  const nameIn = (problem: unknown): unknown =>
    pick(problem, 'value') ?? pick(problem, 'resource_id');
  throw errorOf(problemsIn(body).filter((problem) => isSubject(nameIn(problem))));
}

function profileReading(user: unknown, field: string, problems: unknown[]): Reading {
  const places = PLACES[field];
  if (!places) throw new NoAnswer('unsupported', 'API v2 has no such field');
  const value = places.map((place) => pick(user, place)).find((found) => found !== undefined);
  const isMissed = (problem: unknown): boolean =>
    places.some((place) => place.startsWith(String(pick(problem, 'field'))));
  if (value === undefined && problems.some(isMissed)) {
    throw new NoAnswer('scope', 'X left the field out');
  }
  if (field === 'protected') return flagReading(value, false);
  if (field === 'verified') return flagReading(value);
  if (field.startsWith('withheld')) return textReading(value);
  if (pick(user, field === 'description' ? field : 'public_metrics') === undefined) {
    throw new NoAnswer('unexpected', 'X left the field out');
  }
  return field === 'description' ? textReading(value) : counterReading(value);
}

/** A refusal comes as HTTP 200 without data, and so does an empty list. */
function pageOf(body: unknown, url: URL): Page<Item> {
  const problems = problemsIn(body);
  const isEmpty = pick(body, 'data') === undefined;
  if (isEmpty && (problems.length > 0 || pick(body, 'meta.result_count') !== 0)) {
    throw errorOf(problems);
  }
  if (!problems.every(isRefusal)) throw errorOf(problems);
  const entries = isEmpty ? [] : listAt(body, 'data');
  const token = pick(body, 'meta.next_token');
  return {
    items: entries.map((entry) => itemOf(entry, 'id', 'created_at')),
    next: typeof token === 'string' ? withParameter(url, 'pagination_token', token) : undefined,
  };
}

/** Those of the section `includes` concern expansions only. */
function problemsIn(body: unknown): unknown[] {
  const problems = pick(body, 'errors') === undefined ? [] : listAt(body, 'errors');
  return problems.filter((problem) => pick(problem, 'section') !== 'includes');
}

function errorOf(problems: unknown[]): Error {
  if (problems.length > 0 && problems.every(isRefusal)) return new Refusal();
  return new NoAnswer('unexpected', 'X sent neither the data nor a refusal');
}

/** The host in a problem's type has changed with the company's name. */
function isRefusal(problem: unknown): boolean {
  return REFUSALS.some((name) => String(pick(problem, 'type')).endsWith(`/${name}`));
}

function isUsername(name: string): boolean {
  return /^\w{1,15}$/.test(name);
}
