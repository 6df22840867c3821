import { z } from 'zod';
import { ABSENT_PACKAGE, OTHER_PACKAGE } from '../names/other-package.js';
import { actionSchema, ADDED_USERS } from './action.js';
import { nameSchema, operandsSchema, type Operands } from './call.js';
import { manifestSchema, type Manifest } from './manifest.js';

/** What `by` and `takes` call the app that makes the judged call. */
export const APP = 'app';

export const PERMISSION_LISTS = ['granted', 'requested', 'declared'] as const;
const permissions = z.array(z.string().min(1)).optional();

/** How the app came to be on the device, and what befalls it there. No target can stage them all. */
const history = z.strictObject({
  package: z
    .string()
    .regex(/^[A-Za-z]\w*(\.[A-Za-z]\w*)+$/, 'write a package name, such as com.example.app')
    .refine((name) => name !== OTHER_PACKAGE && name !== ABSENT_PACKAGE, "that name is the rig's")
    .optional()
    .describe("The app's package name."),
  user: z
    .enum(['owner', ...ADDED_USERS])
    .optional()
    .describe("Whom it is installed for. work is the owner's work profile."),
  before: z.array(actionSchema).optional().describe('What happens once it runs, before the call.'),
  after: z.array(actionSchema).optional().describe('What happens after the call.'),
  updatedFrom: z
    .strictObject({ targetSdk: z.int().min(1).optional(), granted: permissions })
    .optional()
    .describe('An earlier version, which is installed first and then updated to this one.'),
  signer: z
    .enum(['ordinary', 'other', 'known'])
    .optional()
    .describe(
      "Its key. Default: other under others. known: the one in the bystander's knownCerts.",
    ),
  allowListed: z
    .boolean()
    .optional()
    .describe('false: its installer does not allow-list restricted permissions.'),
  unused: z
    .enum(['never', 'before-call', 'after-call'])
    .optional()
    .describe('When Android finds that the app has not been used for months.'),
});
export type History = z.infer<typeof history>;
export const HISTORY_KEYS = history.keyof().options;

/** An app as a spec describes it. */
export const appSchema = z.strictObject({
  targetSdk: z.int().min(1).optional().describe("Default: the API level of the spec's release."),
  granted: permissions.describe('Declared in the manifest, and held.'),
  requested: permissions.describe('Declared in the manifest, and not held.'),
  declared: permissions.describe('Declared in the manifest, and left as the install leaves them.'),
  state: z.enum(['foreground', 'background']).optional(),
  ...operandsSchema.shape,
  manifest: manifestSchema.optional(),
  ...history.shape,
});

/** A further app, whose calls are those of its actions. */
export const otherSchema = appSchema.omit({ args: true, takes: true, unused: true }).extend({
  state: z
    .enum(['foreground', 'background', 'stopped'])
    .optional()
    .describe('Default: background. stopped: it is installed, and not started.'),
});

export const otherNameSchema = nameSchema.refine(
  (name) => ![APP, ...ADDED_USERS].includes(name),
  'that name stands for the judged app or for a user. Choose another',
);

/** Keys that replace those of a case's app and of its others, as a control's do. */
export const variantSchema = appSchema.extend({
  others: z
    .record(otherNameSchema, otherSchema.nullable())
    .optional()
    .describe('Keys that replace those of the other apps. null leaves one out.'),
});
export type AppSpec = z.infer<typeof variantSchema>;
export type OtherSpec = z.infer<typeof otherSchema>;

/** An app as a target gets it: defaults filled in, full permission names, constants resolved. */
export interface App extends History, Operands {
  targetSdk: number;
  granted: string[];
  requested: string[];
  declared: string[];
  state: NonNullable<OtherSpec['state']>;
  args: NonNullable<Operands['args']>;
  manifest: Manifest;
  others?: Record<string, App>;
}
