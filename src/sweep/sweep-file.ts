import { z } from 'zod';
import { readYamlFile, type YamlFile } from '../files/yaml-file.js';
import { rightSchema } from '../targets/host/rights.js';

const names = z.array(z.string().min(1));

export const sweepSchema = z.strictObject({
  'dpc-sweep': z.literal(1),
  services: names.min(1).optional().describe('Default: all that the host has booted.'),
  granted: names.optional().describe('One app that holds just these, for the usual observers.'),
  rights: z.array(rightSchema).optional().describe("The project's own, beside Android's."),
});
export type SweepOptions = Omit<z.infer<typeof sweepSchema>, 'dpc-sweep'>;

export function readSweepFile(path: string): Promise<YamlFile<SweepOptions>> {
  return readYamlFile(path, {
    noun: 'sweep file',
    code: 'SWEEP_INVALID',
    versionKey: 'dpc-sweep',
    version: 1,
    schema: sweepSchema,
  });
}
