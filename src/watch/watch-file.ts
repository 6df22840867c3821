import { dirname, resolve } from 'node:path';
import { DpcError, locatedMessageOf } from '../common/errors.js';
import { unknownName } from '../common/suggest.js';
import {
  parseYamlFile,
  readYamlFile,
  type KeyPath,
  type YamlFile,
  type YamlFormat,
} from '../files/yaml-file.js';
import type { Adapter } from './adapters/adapter.js';
import { adapterFor } from './adapters/registry.js';
import { WATCH_FORMAT, watchSchema, type WatchData } from './schema.js';

export interface Watch extends YamlFile<WatchData> {
  adapter: Adapter;
  subjects: string[];
  observers: Observer[];
  logFolder: string;
  /** Mistakes that leave the rest of the file usable, each behind its place. */
  faults: string[];
}

export interface Observer {
  name: string;
  baseUrl: string;
  fields: string[];
  /** An anonymous observer has neither of these. */
  tokenEnv?: string;
  tokenCommand?: string[];
  login?: string;
}

const FORMAT: YamlFormat<WatchData> = {
  noun: 'watch file',
  code: 'WATCH_INVALID',
  versionKey: 'watch',
  version: WATCH_FORMAT,
  schema: watchSchema,
};

export async function readWatchFile(path: string): Promise<Watch> {
  return watchOf(await readYamlFile(path, FORMAT));
}

export function parseWatchFile(path: string, text: string): Watch {
  return watchOf(parseYamlFile(path, text, FORMAT));
}

function watchOf(file: YamlFile<WatchData>): Watch {
  const { data, path } = file;
  const invalid = (keys: KeyPath, message: string): DpcError =>
    new DpcError(FORMAT.code, message, file.locate(keys));
  if ((data.system === 'json') !== (data.api !== undefined)) {
    throw invalid(['api'], '"system: json" and the key "api" go together. Write both or neither.');
  }
  const adapter = adapterFor(data);
  const faults: string[] = [];
  const usable = (fields: string[] | undefined, keys: KeyPath): string[] | undefined => {
    for (const [index, field] of (fields ?? []).entries()) {
      const fault = unknownName('field', field, adapter.fields);
      if (fault) faults.push(locatedMessageOf(invalid([...keys, 'fields', index], fault)));
    }
    return fields && adapter.fields.filter((field) => fields.includes(field));
  };
  const common = usable(data.fields, []) ?? adapter.defaultFields ?? adapter.fields;

  const observers = Object.entries(data.observers).map(([name, entry]): Observer => {
    const written = entry ?? {};
    const keys = ['observers', name];
    const { tokenEnv, tokenCommand, login } = written;
    if (tokenEnv && tokenCommand) {
      throw invalid(keys, `${name} has both tokenEnv and tokenCommand. Remove one.`);
    }
    const hasToken = Boolean(tokenEnv ?? tokenCommand);
    const baseUrl = written.baseUrl ?? data.baseUrl ?? adapter.defaultBaseUrl?.(hasToken);
    if (!baseUrl) throw invalid(keys, `${name} has no server to ask. Add baseUrl.`);
    if (!hasToken && (adapter.needsToken || login)) {
      throw invalid(
        keys,
        `${name} needs a token for ${data.system}. Add tokenEnv or tokenCommand.`,
      );
    }
    if (login && data.system !== 'bluesky') {
      throw invalid([...keys, 'login'], 'Only bluesky takes a login. Remove it.');
    }
    const fields = usable(written.fields, keys) ?? common;
    return { name, baseUrl, tokenEnv, tokenCommand, login, fields };
  });
  // Each subject has a file, and some file systems ignore case.
  const subjects = [...new Map(data.subjects.map((id) => [id.toLowerCase(), id])).values()];
  const logFolder = data.log
    ? resolve(dirname(path), data.log)
    : resolve(`${path.replace(/\.ya?ml$/, '')}-log`);
  return { ...file, adapter, subjects, observers, logFolder, faults };
}
