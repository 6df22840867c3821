import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { EFFECTS, SEEDS } from '../model/experiment/catalogue.js';
import { appSchema } from '../model/spec/app.js';

const pattern = z.string().transform((source) => new RegExp(source));
const names = z.array(z.string());
const byName = z.record(z.string(), z.string());

const activity = z.strictObject({
  words: pattern,
  calls: names,
  seed: z.enum(SEEDS).optional(),
  effect: z.enum(EFFECTS).optional(),
  app: appSchema.default({}),
  settings: z.array(z.strictObject({ words: pattern, without: appSchema })).default([]),
  kinds: z.strictObject({ constants: z.string(), usual: z.string() }).optional(),
});
/** Something that apps do, which pages name without naming its methods. */
export type Activity = z.infer<typeof activity>;

const schema = z.strictObject({
  calls: z.array(
    z.strictObject({
      method: pattern.optional(),
      parameter: pattern.optional(),
      demands: pattern.optional(),
      delivers: pattern.optional(),
      needs: names.default([]),
      passes: z.union([z.string(), z.boolean()]).optional(),
      effect: z.enum(EFFECTS).optional(),
    }),
  ),
  radios: pattern,
  features: byName,
  otherApp: z.strictObject({
    plantedFor: pattern,
    lookUps: pattern,
    items: z.array(z.strictObject({ parameter: pattern, suffix: z.string() })),
  }),
  permissions: z.strictObject({
    stronger: byName,
    comesWith: byName,
    privileged: z.string(),
    check: z.strictObject({ call: z.string(), denied: z.number() }),
    classes: names,
  }),
  words: z.strictObject({ personalData: names, securityAlone: names }),
  activities: z.array(activity),
  synthesizer: z.strictObject({ constants: z.record(z.string(), names), plainGetters: names }),
});

let known: z.infer<typeof schema> | undefined;

/** The content of `known-apis.yaml`, which explains each key. */
export function knownApis(): z.infer<typeof schema> {
  return (known ??= schema.parse(
    parse(readFileSync(new URL('known-apis.yaml', import.meta.url), 'utf8')),
  ));
}
