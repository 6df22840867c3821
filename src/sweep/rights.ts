import { join } from 'node:path';
import { z } from 'zod';
import { SEEDS, type Seed } from '../model/catalogue.js';
import { fullPermissionName } from '../model/permission.js';
import { readYamlFile } from '../model/yaml-file.js';
import { PACKAGE_ROOT } from '../toolchain/harness.js';
import type { Observer } from './observers.js';

/** A seed, or the location as Android blurs it. */
export type Secret = Seed | 'approximate-location';

export const rightSchema = z.strictObject({
  seed: z.enum([...SEEDS, 'approximate-location']),
  source: z.string().min(1).describe('Where this right is laid down, or who decided it.'),
  until: z.int().optional().describe('The last API level on which it holds.'),
  targetBelow: z.int().optional().describe('Only for an app that targets a lower level.'),
  state: z.enum(['foreground', 'background']).optional(),
  granted: z.array(z.string()).optional().describe('Only for an app that holds all of these.'),
  service: z.string().optional().describe('Only from this service.'),
  method: z.string().optional().describe('Only from this method, as a finding names it.'),
});
export type Right = z.infer<typeof rightSchema>;

/** Who asks what. */
export interface Asking {
  observer: Observer;
  service: string;
  method: { id: string };
}

export type MayHave = (asking: Asking, secret: Secret) => boolean;

/** Android's own rights on this level, and the project's. */
export async function readRights(apiLevel: number, own: Right[] = []): Promise<MayHave> {
  const { data } = await readYamlFile(join(PACKAGE_ROOT, 'android-harness/host/rights.yaml'), {
    noun: 'list of rights',
    code: 'RIGHTS_INVALID',
    versionKey: 'format',
    version: 1,
    schema: z.strictObject({ format: z.literal(1), rights: z.array(rightSchema) }),
  });
  const rights = [...data.rights, ...own].filter(({ until = Infinity }) => apiLevel <= until);
  return (asking, secret) =>
    rights.some((right) => covers(right.seed, secret) && isFor(right, asking));
}

function covers(granted: Secret, wanted: Secret): boolean {
  return granted === wanted || (granted === 'location' && wanted === 'approximate-location');
}

function isFor(right: Right, { observer, service, method }: Asking): boolean {
  return (
    observer.targetSdk < (right.targetBelow ?? Infinity) &&
    (right.state ?? observer.state) === observer.state &&
    (right.granted ?? []).every((name) => observer.granted.includes(fullPermissionName(name))) &&
    (right.service ?? service) === service &&
    (right.method ?? method.id) === method.id
  );
}
