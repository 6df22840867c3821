// Made-up accounts, in the shapes that the vendors document for their APIs. No server gave these.
// Each has the name of the recording in ../shared/data/social whose part it plays.

const LONG_AGO = '2015-03-04T05:06:07.000Z';
const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);

const nodes = (first, count) =>
  range(first, count).map((id) => ({ id: `${id}`, created_time: '2015-03-04T05:06:07+0000' }));
const pagingTo = (after) => ({
  cursors: { before: 'start', after },
  next: `https://graph.example.invalid/v26.0/7/edge?access_token=made-up&limit=3&after=${after}`,
});
const graphError = (code, more = {}) => ({
  error: { message: 'Made up.', type: 'OAuthException', code, fbtrace_id: 'trace', ...more },
});

const facebook = {
  'albums-p1.json': { body: { data: nodes(101, 3), paging: pagingTo('albums') } },
  'albums-p2.json': { body: { data: nodes(104, 3), paging: { cursors: { after: 'end' } } } },
  'friends-summary.json': {
    body: { data: nodes(201, 6), paging: pagingTo('friends'), summary: { total_count: 41 } },
  },
  'empty-page-with-next.json': { body: { data: [], paging: pagingTo('gap') } },
  'error-190-460.json': { body: graphError(190, { error_subcode: 460 }) },
  'error-1-not-transient.json': { body: graphError(1, { is_transient: false }) },
  'error-100-missing-permission.json': { body: graphError(100) },
  'batch-first-error.json': { body: [{ code: 404, body: JSON.stringify(graphError(803)) }] },
};

const xUser = (id, username) => ({
  id,
  username,
  name: 'Made Up',
  description: 'Keeps bees.',
  protected: false,
  verified: false,
  public_metrics: {
    followers_count: 11,
    following_count: 22,
    tweet_count: 33,
    listed_count: 4,
    like_count: 55,
  },
});
const problem = (name, more = {}) => ({
  title: 'Made up',
  type: `https://api.twitter.com/2/problems/${name}`,
  ...more,
});

const x = {
  'v2-users.json': { body: { data: [xUser('70', 'Quince'), xUser('71', 'PeteKeeps')] } },
  'v2-timeline.json': {
    body: {
      data: range(1, 5).map((n) => ({ id: `900${n}`, text: `Hive ${n}`, created_at: LONG_AGO })),
      meta: { result_count: 5, newest_id: '9005', oldest_id: '9001', next_token: 'older' },
    },
  },
  'v2-error-item-not-authorized.json': {
    body: problem('not-authorized-for-resource', { resource_type: 'user', resource_id: '71' }),
  },
  'v2-200-partial.json': {
    body: {
      data: [xUser('70', 'Quince')],
      errors: [problem('resource-not-found', { parameter: 'usernames', value: 'nobody_here' })],
    },
  },
  'v2-401.json': { status: 401, body: { title: 'Unauthorized', type: 'about:blank', status: 401 } },
  'v2-403-client-not-enrolled.json': {
    status: 403,
    body: problem('client-forbidden', { reason: 'client-not-enrolled' }),
  },
  'v2-429.txt': { status: 429, body: 'Slow down.' },
};

const account = {
  id: '81',
  acct: 'pete',
  display_name: 'Pete',
  note: '<p>Keeps bees.</p>',
  fields: [],
  locked: false,
  discoverable: true,
  indexable: null,
  noindex: false,
  hide_collections: false,
  followers_count: 0,
  following_count: 0,
  statuses_count: 10,
};
const statuses = (first, visibilities) =>
  visibilities.map((visibility, n) => ({ id: `${first - n}`, created_at: LONG_AGO, visibility }));
const link = (query, rel) =>
  `<https://social.example.invalid/api/v1/accounts/81/statuses?${query}>; rel="${rel}"`;

const mastodon = {
  'account.json': { body: account },
  'account-hide-collections.json': { body: { ...account, hide_collections: true } },
  'verify-credentials.json': { body: { ...account, id: '82', acct: 'roger' } },
  'relationship-following.json': { body: [{ id: '81', following: true, blocked_by: false }] },
  'statuses-p1.json': {
    headers: { link: `${link('min_id=510', 'prev')}, ${link('max_id=506', 'next')}` },
    body: statuses(510, ['public', 'unlisted', 'public', 'private', 'public']),
  },
  'statuses-p2.json': {
    headers: { link: link('min_id=505', 'prev') },
    body: statuses(505, ['unlisted', 'public', 'public', 'unlisted', 'public']),
  },
  'followers-empty.json': { body: [] },
  'error-401.json': { status: 401, body: { error: 'Sign in first.' } },
  'error-401-localised.json': { status: 401, body: { error: 'Ce jeton ne vaut plus rien.' } },
};

const DID = 'did:plc:madeupmadeupmadeupmadeup';
const xrpcError = (error, message = 'Made up.') => ({ status: 400, body: { error, message } });
const uris = (collection, count) =>
  range(1, count).map((n) => `at://${DID}/app.bsky.feed.${collection}/${n}`);
const records = (collection, count) => ({
  body: {
    records: uris(collection, count).map((uri) => ({ uri, value: { createdAt: LONG_AGO } })),
    cursor: 'more',
  },
});

/** What each observer is told of an account in this state. Roger and Ann follow it. */
function blueskyStep({ blocksRoger = false, labels = [], isDeactivated = false } = {}) {
  return ['anon', 'roger'].flatMap((observer) => {
    const blockedBy = blocksRoger && observer === 'roger';
    const followers = (blocksRoger ? ['ann'] : ['ann', 'roger']).map((name) => ({
      did: `did:plc:${name}`,
    }));
    const feed = uris('post', 3).map((uri) => ({ post: { uri, indexedAt: LONG_AGO } }));
    const viewer = observer === 'roger' ? { muted: false, blockedBy } : undefined;
    const answers = {
      'app.bsky.actor.getProfile': { body: { did: DID, handle: 'pete.test', labels, viewer } },
      'app.bsky.feed.getAuthorFeed': blockedBy
        ? xrpcError('BlockedByActor')
        : { body: { feed, cursor: 'more' } },
      'app.bsky.graph.getFollowers': { body: { followers } },
      'app.bsky.feed.getActorLikes': xrpcError('InvalidRequest', 'Profile not found'),
      'com.atproto.repo.listRecords?collection=app.bsky.feed.post': records('post', 3),
      'com.atproto.repo.listRecords?collection=app.bsky.feed.like': records('like', 2),
    };
    const gone = (method) =>
      method.includes('listRecords')
        ? xrpcError('InvalidRequest', `Could not find repo: ${DID}`)
        : xrpcError('AccountDeactivated');
    return Object.entries(answers).map(([method, answer]) => ({
      observer,
      path: `/xrpc/${method}`,
      ...(isDeactivated ? gone(method) : answer),
    }));
  });
}

const labels = [{ src: DID, uri: `at://${DID}`, val: '!no-unauthenticated', cts: LONG_AGO }];
const badToken = (observer, error) => ({
  observer,
  path: '/xrpc/app.bsky.actor.getProfile',
  ...xrpcError(error),
});

const bluesky = {
  '01-baseline.json': { body: blueskyStep() },
  '02-roger-blocked.json': { body: blueskyStep({ blocksRoger: true }) },
  '03-unblocked.json': { body: blueskyStep() },
  '04-no-unauthenticated-label.json': { body: blueskyStep({ labels }) },
  '05-bad-tokens.json': {
    body: [badToken('invalid', 'InvalidToken'), badToken('expired', 'ExpiredToken')],
  },
  '06-deactivated.json': { body: blueskyStep({ isDeactivated: true }) },
};

/** What a visitor is told of a user with one public repository. */
function giteaStep(repository) {
  const path = '/api/v1/users/pete';
  const wantsToken = { message: 'Made up.', url: 'https://git.example.invalid/api/swagger' };
  return [
    { path, body: { id: 5, login: 'pete', email: 'pete@noreply.example.invalid' } },
    {
      path: `${path}/repos`,
      headers: { 'x-total-count': '1' },
      body: [{ id: repository, private: false, created_at: LONG_AGO }],
    },
    { path: `${path}/followers`, status: 401, body: wantsToken },
  ].map((answer) => ({ observer: 'anon', ...answer }));
}

const gitea = {
  '02-repo-private.json': { body: giteaStep(1) },
  '03-swap-same-count.json': { body: giteaStep(2) },
};

const ANSWERS = { facebook, x, mastodon, bluesky, gitea };

export const madeUp = {
  reply(name) {
    const [system, file] = name.split('/');
    const { body, ...rest } = ANSWERS[system][file];
    return { ...rest, body: typeof body === 'string' ? body : JSON.stringify(body, null, 1) };
  },
  facts: {
    facebook: { friends: 41 },
    x: { user: 'petekeeps', follows: 22, posts: 33, found: 'Quince', missing: 'nobody_here' },
    mastodon: { secondPage: '506' },
    bluesky: { did: DID },
  },
};
