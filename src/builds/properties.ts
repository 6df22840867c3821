import { join } from 'node:path';
import { decode } from 'whatwg-encoding';
import { DpcError } from '../common/errors.js';
import { readBytes } from '../files/text-file.js';
import { PARTITIONS } from './layout.js';

const LIMIT_BYTES = 2 ** 20;
const LEVEL = 'ro.build.version.sdk';
/** A device's vendor side may be of an older release than these. */
const SYSTEM_SIDE = ['system', 'system_ext', 'product'];
/** Where init looks for the product's name, brand and so on, if they are not set. */
const SOURCE_ORDER = ['product', 'odm', 'vendor', 'system_ext', 'system'];
const PRODUCT = ['brand', 'device', 'manufacturer', 'model', 'name'];

export type Properties = Map<string, string>;

export function parseProperties(text: string): Properties {
  const lines = text.matchAll(/^[ \t]*([\w.@:-]+)[ \t]*=(.*)$/gm);
  return new Map([...lines].map(([, name = '', value = '']) => [name, value.trim()]));
}

/** Those of all partitions, as init leaves them, and the API level that they agree on. */
export async function readProperties(
  folder: string,
  paths: string[],
  source: string,
): Promise<{ properties: Properties; apiLevel: number }> {
  const properties: Properties = new Map();
  const levels = new Map<string, string>();
  for (const partition of PARTITIONS) {
    for (const path of [`${partition}/build.prop`, `${partition}/etc/build.prop`].filter((one) =>
      paths.includes(one),
    )) {
      const own = parseProperties(
        decode(await readBytes(join(folder, path), LIMIT_BYTES), 'UTF-8'),
      );
      for (const entry of own) properties.set(...entry);
      for (const name of SYSTEM_SIDE.includes(partition)
        ? [LEVEL, `ro.${partition}.build.version.sdk`]
        : []) {
        if (own.has(name)) levels.set(own.get(name)!, path);
      }
    }
  }
  const [level = '', other] = levels.keys();
  if (other !== undefined) {
    const claims = [...levels].map(([one, path]) => `${path} says API ${one}`).join(', and ');
    throw mixed(source, claims);
  }
  if (!/^\d+$/.test(level)) {
    throw new DpcError(
      'BUILD_LEVEL',
      `${source} has no system/build.prop with a number for ${LEVEL}, so its API level is not known.`,
    );
  }
  properties.set(LEVEL, level);
  deriveProduct(properties);
  return { properties, apiLevel: Number(level) };
}

export function mixed(source: string, evidence: string): DpcError {
  return new DpcError(
    'BUILD_MIXED',
    `${source} mixes releases: ${evidence}. Give the files of one build.`,
  );
}

function deriveProduct(properties: Properties): void {
  const order = properties.get('ro.product.property_source_order')?.split(',') ?? SOURCE_ORDER;
  for (const key of PRODUCT) {
    const names = [`ro.product.${key}`, ...order.map((source) => `ro.product.${source}.${key}`)];
    const value = names.map((name) => properties.get(name)).find(Boolean);
    if (value) properties.set(`ro.product.${key}`, value);
  }
}
