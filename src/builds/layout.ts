/** In the order in which a later one's properties override an earlier one's. */
export const PARTITIONS = ['system', 'system_ext', 'vendor', 'odm', 'product'] as const;
export type Partition = (typeof PARTITIONS)[number];

/** The package manager scans these folders, and unpacks a compressed app at the first boot. */
const APPS = ['app', 'priv-app', 'overlay'].flatMap((home) =>
  ['*.apk', '*/*.apk', '*/*.apk.gz'].map((name) => `${home}/${name}`),
);
const CONFIG = ['etc/compatconfig/*.xml', 'etc/classpaths/*.pb'];

/** The files that the host takes from a partition. A star stands for a part of one name. */
export const IN_PARTITION = [
  'build.prop',
  'etc/build.prop',
  'framework/*.jar',
  'framework/*.apk',
  'etc/permissions/*.xml',
  'etc/sysconfig/*.xml',
  'etc/default-permissions/*.xml',
  ...APPS,
  ...CONFIG,
];
export const IN_APEX = ['javalib/*.jar', 'etc/permissions/*.xml', ...APPS, ...CONFIG];
/** Of APEXes that are mounted or flattened, from the folder that has `apex` in it. */
export const IN_OPEN_APEXES = IN_APEX.map((pattern) => `apex/*/${pattern}`);
export const PACKED_APEXES = ['apex/*.apex', 'apex/*.capex'];

export const SERVICES_JAR = 'system/framework/services.jar';
export const FRAMEWORK_JAR = 'system/framework/framework.jar';
export const FRAMEWORK_RESOURCES = 'system/framework/framework-res.apk';

/** Where an output may keep each partition's files. A system image has a `system` of its own. */
export const HOMES: Record<Partition, string[]> = {
  system: ['system/system', 'system', 'SYSTEM', '.'],
  system_ext: homesInside('system_ext', ['system/system', 'system']),
  vendor: homesInside('vendor', ['system/system', 'system']),
  odm: homesInside('odm', ['vendor']),
  product: homesInside('product', ['system/system', 'system']),
};

/** Everything that is read from a folder or an archive that is laid out as an output. */
export const IN_OUTPUT = Object.values(HOMES)
  .flat()
  .flatMap((home) =>
    [...IN_PARTITION, ...IN_OPEN_APEXES, ...PACKED_APEXES].map((pattern) => inside(home, pattern)),
  );

/** The JDK and the stock jar stand in for the Java library. `NAME@VERSION` repeats `NAME`. */
export function isUnusedApex(devicePath: string): boolean {
  return /^apex\/(com\.(google\.)?android\.(art|runtime|i18n|conscrypt)\b|[^/]*@)/.test(devicePath);
}

export function isApp(devicePath: string): boolean {
  return /\.apk(\.gz)?$/.test(devicePath) && !devicePath.endsWith('/framework-res.apk');
}

export function inside(folder: string, path: string): string {
  return folder === '.' ? path : `${folder}/${path}`;
}

/** Matches the whole of a path that fits one of the patterns. */
export function matcherOf(patterns: string[]): RegExp {
  const sources = patterns.map((pattern) =>
    pattern.replaceAll('.', '\\.').replaceAll('*', '[^/]+'),
  );
  return new RegExp(`^(${sources.join('|')})$`);
}

/** The paths that fit the patterns, sorted. `list` gives nothing for what is not a folder. */
export async function expand(
  patterns: string[],
  list: (folder: string) => Promise<string[]>,
): Promise<string[]> {
  const listings = new Map<string, string[]>();
  const found = new Set<string>();
  for (const pattern of patterns) {
    let paths = ['.'];
    for (const name of pattern.split('/').map((part) => matcherOf([part]))) {
      for (const path of paths) if (!listings.has(path)) listings.set(path, await list(path));
      paths = paths.flatMap((path) =>
        listings
          .get(path)!
          .filter((one) => name.test(one))
          .map((one) => inside(path, one)),
      );
    }
    for (const path of paths) found.add(path);
  }
  return [...found].sort();
}

function homesInside(partition: string, parents: string[]): string[] {
  const homes = [partition, ...parents.map((parent) => `${parent}/${partition}`)];
  return [...homes, partition.toUpperCase(), `${parents.at(-1)!.toUpperCase()}/${partition}`];
}
