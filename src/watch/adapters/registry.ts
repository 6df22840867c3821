import type { System, WatchData } from '../schema.js';
import type { Adapter } from './adapter.js';
import { bluesky } from './bluesky.js';
import { facebook } from './facebook.js';
import { gitea } from './gitea.js';
import { jsonApi } from './json-api.js';
import { mastodon } from './mastodon.js';
import { x } from './x.js';

const ADAPTERS: Record<Exclude<System, 'json'>, Adapter> = {
  facebook,
  x,
  mastodon,
  bluesky,
  gitea,
  forgejo: gitea,
};

export function adapterFor({ system, api }: WatchData): Adapter {
  return system === 'json' ? jsonApi(api!) : ADAPTERS[system];
}
