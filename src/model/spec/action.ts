import { z } from 'zod';
import { callSchema, nameSchema, operandsSchema, type WrittenCall } from './call.js';
import { manifestSchema } from './manifest.js';

/** The users that a case may add to the owner. `work` is the owner's work profile. */
export const ADDED_USERS = ['second', 'work'] as const;
export type AddedUser = (typeof ADDED_USERS)[number];

const LONGEST_WAIT_S = 600;

const permissions = z.array(z.string().min(1)).min(1);

const verbs = z.object({
  grant: permissions.optional().describe('The user grants these.'),
  revoke: permissions.optional().describe('The user takes these away.'),
  appOp: atLeastOne(
    z.record(
      z.string().regex(/^android:[a-z_]+$/, 'name an app-op, such as android:fine_location'),
      z.enum(['allow', 'ignore', 'deny', 'default', 'foreground']),
    ),
    'give an app-op and its mode',
  ).describe('Modes of app-ops, by their names.'),
  admin: z
    .enum(['active', 'device-owner', 'profile-owner'])
    .optional()
    .describe('The app becomes a device administrator of this kind.'),
  update: z
    .strictObject({
      targetSdk: z.int().min(1).optional(),
      declared: z.array(z.string().min(1)).optional().describe('What it asks for besides.'),
      manifest: manifestSchema.optional(),
    })
    .optional()
    .describe('A new version of the app is installed, with these keys changed.'),
  open: z.literal(true).optional().describe('The user opens the app.'),
  leave: z.literal(true).optional().describe('The user presses the Home key.'),
  restart: z.literal(true).optional().describe("The app's process ends, and starts again."),
  call: callSchema.shape.call.optional(),
  broadcast: z
    .string()
    .regex(/^[\w.]+$/, 'name an action, such as android.intent.action.BOOT_COMPLETED')
    .optional()
    .describe('The system sends this to the app, which is still handling it at the call.'),
  location: z.boolean().optional().describe("The user's location switch."),
  sensors: atLeastOne(
    z.partialRecord(z.enum(['camera', 'microphone']), z.boolean()),
    'give camera or microphone',
  ).describe("The user's camera and microphone switches."),
  setting: atLeastOne(
    z.partialRecord(
      z.enum(['secure', 'global', 'system']),
      atLeastOne(
        z.record(z.string().min(1), z.union([z.string(), z.number()])),
        'give at least one setting',
      ).unwrap(),
    ),
    'give secure, global or system',
  ).describe('Values of settings, by table.'),
  addUser: z.enum(ADDED_USERS).optional().describe('This user is made, and not started.'),
  tap: z
    .string()
    .min(1)
    .optional()
    .describe('The user taps the view with this text, or this resource id without its package.'),
  wait: z.int().min(1).max(LONGEST_WAIT_S).optional().describe('So many seconds pass.'),
});

export const VERBS = verbs.keyof().options;
export type Verb = (typeof VERBS)[number];

const ofCall = z.object({
  ...callSchema.omit({ call: true }).shape,
  ...operandsSchema.shape,
  save: nameSchema.optional().describe('The name by which a later call takes the result.'),
});

export const actionSchema = z
  .strictObject({
    ...verbs.shape,
    by: nameSchema.optional().describe('The app that it is about, if not the one that lists it.'),
    ...ofCall.shape,
  })
  .refine((action) => VERBS.filter((verb) => verb in action).length === 1, {
    message: `give exactly one of ${VERBS.join(', ')}, and make a list of several`,
    when: (payload) => payload.issues.length === 0,
  })
  .refine((action) => action.call || !ofCall.keyof().options.some((key) => key in action), {
    message: `only a call has the keys ${ofCall.keyof().options.join(', ')}`,
    when: (payload) => payload.issues.length === 0,
  });

/** One thing that happens to an app or its device, before or after the judged call. */
export type Action = z.infer<typeof actionSchema>;

export function verbOf(action: Action): Verb {
  return VERBS.find((verb) => verb in action)!;
}

export function isCall(action: Action): action is Action & WrittenCall {
  return action.call !== undefined;
}

/** The permissions that an app holds once these actions are over. */
export function heldAfter(granted: string[], actions: Action[] = []): string[] {
  return actions.reduce(
    (held, { grant = [], revoke = [] }) =>
      [...new Set([...held, ...grant])].filter((name) => !revoke.includes(name)),
    granted,
  );
}

function atLeastOne<T extends z.ZodType<object>>(keys: T, message: string): z.ZodOptional<T> {
  return keys.refine((given) => Object.keys(given).length > 0, message).optional();
}
