import { z } from 'zod';
import { actionSchema } from './action.js';
import { ABSENT_PACKAGE, OTHER_PACKAGE } from './other-package.js';

const literal = z.union([z.string(), z.number(), z.boolean()]);
export type Literal = z.infer<typeof literal>;

const xmlName = z
  .string()
  .regex(/^(android:)?[A-Za-z][\w-]*$/, 'write an XML name, such as queries or android:exported');
const attributes = z.record(xmlName, literal);
export type Attributes = z.infer<typeof attributes>;

export interface ManifestElement {
  tag: string;
  attributes?: Attributes;
  children?: ManifestElement[];
}

const element: z.ZodType<ManifestElement> = z.strictObject({
  tag: xmlName,
  attributes: attributes.optional(),
  get children() {
    return z.array(element).optional();
  },
});

const manifest = z.strictObject({
  attributes: attributes.optional().describe('Attributes of <manifest>.'),
  elements: z.array(element).optional().describe('Children of <manifest>, such as <queries>.'),
  application: attributes.optional().describe('Attributes of <application>.'),
  components: z.array(element).optional().describe('Children of <application>.'),
  permissions: z
    .record(z.string(), attributes)
    .optional()
    .describe('Attributes of <uses-permission>, by permission.'),
});
export type Manifest = z.infer<typeof manifest>;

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
  before: z.array(actionSchema).optional().describe('What happens once it runs, before the call.'),
  after: z.array(actionSchema).optional().describe('What happens after the call.'),
  updatedFrom: z
    .strictObject({ targetSdk: z.int().min(1).optional(), granted: permissions })
    .optional()
    .describe('An earlier version, which is installed first and then updated to this one.'),
  signer: z
    .enum(['ordinary', 'known'])
    .optional()
    .describe("known: signed with the certificate in the other app's knownCerts."),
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

/** An app as a spec describes it. The control has the same keys, which replace the app's. */
export const appSchema = z.strictObject({
  targetSdk: z.int().min(1).optional().describe("Default: the API level of the spec's release."),
  granted: permissions.describe('Declared in the manifest, and held.'),
  requested: permissions.describe('Declared in the manifest, and not held.'),
  declared: permissions.describe('Declared in the manifest, and left as the install leaves them.'),
  state: z.enum(['foreground', 'background']).optional(),
  args: z
    .record(z.string(), literal)
    .optional()
    .describe('Arguments of the call, by parameter name: a literal, or pkg.Class#CONSTANT.'),
  manifest: manifest.optional(),
  ...history.shape,
});
export type AppSpec = z.infer<typeof appSchema>;

/** An app as a target gets it: defaults filled in, full permission names, constants resolved. */
export type App = Required<Omit<AppSpec, keyof History>> & History;
