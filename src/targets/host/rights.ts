import { join } from 'node:path';
import { z } from 'zod';
import { readYamlFile } from '../../files/yaml-file.js';
import { SEEDS } from '../../model/experiment/catalogue.js';
import { PACKAGE_ROOT } from '../../toolchain/harness.js';

export const rightSchema = z.strictObject({
  seed: z.enum([...SEEDS, 'approximate-location']),
  source: z.string().min(1).describe('Where this right is laid down, or who decided it.'),
  until: z.int().optional().describe('The last API level on which it holds.'),
  targetBelow: z.int().optional().describe('Only for an app that targets a lower level.'),
  state: z.enum(['foreground', 'background']).optional(),
  granted: z.array(z.string()).optional().describe('Only for an app that holds all of these.'),
  service: z.string().optional().describe('Only from this service.'),
  method: z
    .union([z.string(), z.array(z.string()).min(1)])
    .optional()
    .describe('Only from this method, or these, as a finding names them.'),
});
export type Right = z.infer<typeof rightSchema>;

/** What Android lets an app have on this level. */
export async function readAndroidsRights(apiLevel: number): Promise<Right[]> {
  const { data } = await readYamlFile(join(PACKAGE_ROOT, 'android-harness/host/rights.yaml'), {
    noun: 'list of rights',
    code: 'RIGHTS_INVALID',
    versionKey: 'format',
    version: 1,
    schema: z.strictObject({ format: z.literal(1), rights: z.array(rightSchema) }),
  });
  return data.rights.filter((right) => holdsOn(right, apiLevel));
}

export function holdsOn({ until = Infinity }: Right, apiLevel: number): boolean {
  return apiLevel <= until;
}
