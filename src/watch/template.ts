import { stringify } from 'yaml';
import { WATCH_FORMAT, type System } from './schema.js';

export interface TemplateOptions {
  system: System;
  baseUrl?: string;
  subjects: string[];
}

const ANONYMOUS = `  anonymous: {}
  # friend: { tokenEnv: FRIEND_TOKEN } # names the environment variable that holds the token`;
const WITH_TOKEN = `  friend: { tokenEnv: FRIEND_TOKEN } # names the environment variable that holds the token`;
/** Gitea's API lists no followers without a token, whatever its web pages show. */
const EXAMPLE_FIELDS: Partial<Record<System, string>> = {
  facebook: 'posts',
  json: 'posts',
  gitea: 'activity',
  forgejo: 'activity',
};
const JSON_API = `api:
  profile: /users/{subject}
  whoAmI: /me
  fields:
    email: { path: '/users/{subject}', kind: text, at: email }
    posts: { path: '/users/{subject}/posts', id: id, createdAt: created_at }
`;

/** A first watch file. */
export function watchTemplate({ system, baseUrl, subjects }: TemplateOptions): string {
  const needsToken = system === 'facebook' || system === 'x';
  const field = EXAMPLE_FIELDS[system] ?? 'followers';
  return `${stringify({ watch: WATCH_FORMAT, system, baseUrl, subjects })}observers:
${needsToken ? WITH_TOKEN : ANONYMOUS}
# fields: [${field}] # only these; without it, the system's usual ones
# every: 1d # for dpc watch run --every
${system === 'json' ? JSON_API : ''}# notify: { webhookEnv: WATCH_WEBHOOK }
# expect: # run by Vitest; it needs the owner as an observer, named like the subject
#   - { observer: ${needsToken ? 'friend' : 'anonymous'}, field: ${field}, sees: nothing }
`;
}
