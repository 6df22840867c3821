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

/** Checks the spec's form. Its APIs and permissions are checked when it is planned. */
export function readSpecFile(path: string): Promise<SpecFile> {
  return readYamlFile(path, FORMAT);
}

export function parseSpecFile(path: string, text: string): SpecFile {
  return parseYamlFile(path, text, FORMAT);
}
