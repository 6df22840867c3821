import { z } from 'zod';

const names = z.array(z.string().min(1));

export const CATEGORIES = ['api', 'permission', 'gui', 'attribute', 'miscellaneous'] as const;
export type Category = (typeof CATEGORIES)[number];

/** The kinds of app that pages set apart from ordinary ones. */
export const ROLES = ['system', 'device-owner', 'profile-owner', 'carrier', 'keyboard'] as const;
export type Role = (typeof ROLES)[number];

const polarity = z.enum(['required', 'removed', 'not-required', 'mentioned']);
export type Polarity = z.infer<typeof polarity>;

const entities = z.strictObject({
  versions: names.describe('API levels, with their bound: >=29, <=28 or 29.'),
  applications: names.describe('The apps that the section sets apart: targetSdk>=29, carrier.'),
  apis: names.describe('pkg.Class#method(types), or pkg.Class#FIELD.'),
  permissions: z.array(z.strictObject({ name: z.string().min(1), polarity })),
  attributes: names,
  exceptions: names,
  returns: names.describe('Literals, "empty list" or "placeholder data".'),
  figures: names.describe("The images' file names."),
  effects: names.describe('A verb and its object: "show toast".'),
});
export type Entities = z.infer<typeof entities>;

const condition = z.strictObject({
  minTargetSdk: z.int().optional(),
  maxTargetSdk: z.int().optional(),
  holds: names.optional().describe('The app holds one of these permissions.'),
  lacks: names.optional().describe('The app holds none of these.'),
  roles: z.array(z.enum(ROLES)).optional().describe('The app is one of these.'),
  otherApp: z.literal(true).optional().describe("The call is for another app's data."),
  components: names.optional().describe('The app declares one of these: activity, service.'),
  hasFilter: z.literal(true).optional().describe('That component has an intent filter.'),
  omits: z.string().optional().describe('That component lacks this attribute.'),
  unread: z.literal(true).optional().describe('There is a further condition, not understood.'),
});
export type Condition = z.infer<typeof condition>;

const validation = z.strictObject({
  requires: names.optional().describe('One of these permissions is needed.'),
  replaces: names.optional().describe('These permissions no longer do.'),
  waives: names.optional().describe('These permissions are not needed; if empty, none is.'),
  partial: z.literal(true).optional().describe('The rule covers only a part of the result.'),
  throws: z.string().optional(),
  returns: names.optional().describe('One of these comes back.'),
  effect: z.string().optional(),
  installFails: z.literal(true).optional(),
  mendedBy: z.string().optional().describe('A value of the omitted attribute that is accepted.'),
});
export type Validation = z.infer<typeof validation>;

const relationship = z.strictObject({
  kind: z.enum([
    'application-permission',
    'api-permission',
    'api-permission-exception',
    'api-return',
    'api-effect',
    'application-install',
  ]),
  payload: z
    .strictObject({ apis: names.optional(), ...condition.shape })
    .describe('What a test sets up.'),
  validation: validation.describe('What a test asserts.'),
  aside: z.literal(true).optional().describe('It is stated in a note.'),
});
export type Relationship = z.infer<typeof relationship>;

const record = z.strictObject({
  format: z.literal(1),
  section: z
    .string()
    .describe('Which section this is: the digest of its heading, then of its page.'),
  lost: z
    .array(z.enum(['links', 'notes']))
    .optional()
    .describe('What the copy of the page lacked.'),
  spelled: names.optional().describe('The methods that the section writes with their parameters.'),
  parts: z.string().describe('For each key and case, the digest of its name and of its value.'),
});
/** What was last compiled into a spec, by which a person's edits are told from the page's. */
export type CompileRecord = z.infer<typeof record>;

/** What the compiler read in a section. Running a spec does not depend on it. */
export const ontologySchema = z.strictObject({
  categories: z.array(z.enum(CATEGORIES)),
  entities,
  relationships: z.array(relationship),
  compiled: record.optional(),
});
export type Ontology = z.infer<typeof ontologySchema>;
