import { z } from 'zod';
import { INTERVAL_FORM, parseInterval } from './interval.js';

export const WATCH_FORMAT = 1;
export const SYSTEMS = [
  'facebook',
  'x',
  'mastodon',
  'bluesky',
  'gitea',
  'forgejo',
  'json',
] as const;
export type System = (typeof SYSTEMS)[number];

const text = z.string().min(1);
const name = z
  .string()
  .regex(/^\p{L}[\p{L}\d_.-]*$/u, 'a name is a letter, then letters or digits');
/** Capitals only, so that a token that is pasted here is refused, and never quoted in a message. */
const variable = z
  .string()
  .regex(/^[A-Z_][A-Z\d_]*$/, 'name an environment variable in capitals, and put the secret there');
const baseUrl = z.string().refine((address) => {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search);
}, 'write an address such as https://example.com, with no login and no query');
/** YAML would round a long number, and drop a leading zero. */
const subject = z
  .unknown()
  .refine((id) => typeof id !== 'number', 'put a numeric id in quotes')
  .pipe(z.string().regex(/^@?[\p{L}\d_][^\s/]*$/u, "write the account's name or id alone"))
  .transform((id) => id.replace(/^@/, ''));
const path = z
  .string()
  .regex(/^\/(?![/\\])/, 'write a path from baseUrl, such as /users/{subject}');
const command = z.array(text).min(1);

const observerSchema = z.strictObject({
  tokenEnv: variable.optional(),
  tokenCommand: command.optional(),
  login: text.optional(),
  baseUrl: baseUrl.optional(),
  fields: z.array(text).min(1).optional(),
});

const jsonFieldSchema = z.strictObject({
  path,
  kind: z.enum(['list', 'text', 'counter', 'flag']).default('list'),
  at: z.string().default(''),
  id: text.default('id'),
  createdAt: text.optional(),
  openWhen: z.boolean().optional(),
  next: text.optional(),
  nextParameter: text.optional(),
});

const jsonApiSchema = z.strictObject({
  profile: path,
  whoAmI: path.optional(),
  alive: path.optional(),
  tokenHeader: z
    .string()
    .regex(/^[\w-]+$/, "write a header's name")
    .default('Authorization'),
  tokenPrefix: z.string().default('Bearer '),
  denied: z.array(z.int().min(400).max(499)).default([403, 404, 410]),
  fields: z.record(name, jsonFieldSchema),
});

const expectationSchema = z.strictObject({
  name: text.optional(),
  subject: subject.optional(),
  observer: text,
  field: text,
  sees: z.union(
    [
      z.enum(['nothing', 'something', 'everything']),
      z.boolean(),
      z.strictObject({ atMost: z.int().min(0) }),
      z.strictObject({ asManyAs: text }),
    ],
    'write nothing, something, everything, true, false, { atMost: N } or { asManyAs: FIELD }',
  ),
  control: text.optional(),
});

export const watchSchema = z.strictObject({
  watch: z.literal(WATCH_FORMAT),
  system: z.enum(SYSTEMS),
  baseUrl: baseUrl.optional(),
  apiVersion: z
    .preprocess(String, z.string().regex(/^v?\d+(\.\d+)?$/, 'write a version, such as v26.0'))
    .optional(),
  subjects: z.array(subject).min(1),
  observers: z
    .record(
      name,
      z
        .unknown()
        // Zod's own message would quote the text, which may be a token.
        .refine((observer) => typeof observer !== 'string', 'write { tokenEnv: VARIABLE }, or {}')
        .pipe(observerSchema.nullable()),
    )
    .refine((observers) => Object.keys(observers).length > 0, 'add one, such as "anonymous: {}"'),
  fields: z.array(text).min(1).optional(),
  every: z.string().refine(parseInterval, INTERVAL_FORM).optional(),
  log: text.optional(),
  maxPages: z.int().min(1).optional(),
  maxPaidReads: z.int().min(1).default(100),
  notify: z
    .strictObject({ webhookEnv: variable.optional(), command: command.optional() })
    .optional(),
  api: jsonApiSchema.optional(),
  expect: z.array(expectationSchema).nullish(),
});

export type WatchData = z.infer<typeof watchSchema>;
export type JsonApi = z.infer<typeof jsonApiSchema>;
export type JsonField = z.infer<typeof jsonFieldSchema>;
export type WatchExpectation = z.infer<typeof expectationSchema>;
