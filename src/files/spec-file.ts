import { SPEC_FORMAT, specSchema, type Spec } from '../model/spec/spec.js';
import { parseYamlFile, readYamlFile, type YamlFile, type YamlFormat } from './yaml-file.js';

export type SpecFile = YamlFile<Spec>;

const FORMAT: YamlFormat<Spec> = {
  noun: 'spec',
  code: 'SPEC_INVALID',
  versionKey: 'dpc',
  version: SPEC_FORMAT,
  schema: specSchema,
};

/** By path. A run reads each spec to declare its tests, and again to run them. */
const lastRead = new Map<string, SpecFile>();

/** Checks the spec's form. Its APIs and permissions are checked when it is planned. */
export async function readSpecFile(path: string): Promise<SpecFile> {
  const file = await readYamlFile(path, FORMAT, lastRead.get(path));
  lastRead.set(path, file);
  return file;
}

export function parseSpecFile(path: string, text: string): SpecFile {
  return parseYamlFile(path, text, FORMAT);
}
