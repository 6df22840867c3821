import { execa } from 'execa';
import { globSync } from 'tinyglobby';
import { loadSdk } from '../../../src/sdk/load.js';
import { requireRelease } from '../../../src/sdk/releases.js';
import { findJdk } from '../../../src/toolchain/jdk.js';

const REFERENCE =
  /= (Field|Method|InterfaceMethod)ref .*\/\/ (android\/[\w/$]+)\."?([\w<>]+)"?:(\S+)/g;
const PRIMITIVES = {
  Z: 'boolean',
  B: 'byte',
  C: 'char',
  S: 'short',
  I: 'int',
  J: 'long',
  F: 'float',
  D: 'double',
};
/** What Gradle has compiled for a device, in its project's folder. */
const CLASSES = '*/build/intermediates/javac/{debug,debugAndroidTest,release}/**/*.class';

/** Android's methods and fields that the harness uses, and those of them that a release's SDK lacks. */
export async function apisUsedIn(project, release) {
  const files = globSync(CLASSES, { cwd: project, absolute: true });
  const javap = (await findJdk()).java.replace(/java(?=(\.exe)?$)/, 'javap');
  const { stdout } = await execa(javap, ['-v', '-p', ...files]);
  const sdk = await loadSdk(requireRelease(release));
  const used = new Map<string, boolean>();
  for (const [, kind, path, name, descriptor] of stdout.matchAll(REFERENCE)) {
    const owner = path.replaceAll('/', '.');
    const members = sdk
      .ancestry(owner)
      .flatMap(({ fields, methods }): { hidden? }[] =>
        kind === 'Field'
          ? fields.filter((field) => field.name === name)
          : methods.filter(
              (method) =>
                method.name === name &&
                String(method.parameters.map(({ type }) => type)) === parametersOf(descriptor),
            ),
      );
    used.set(
      `${owner}#${name}${descriptor}`,
      members.some(({ hidden }) => !hidden),
    );
  }
  return { count: used.size, hidden: [...used.keys()].filter((api) => !used.get(api)) };
}

function parametersOf(descriptor) {
  const types = descriptor.split(')')[0].matchAll(/(\[*)(?:L([^;]+);|(\w))/g);
  return String(
    [...types].map(
      ([, arrays, name, letter]) =>
        (name?.replaceAll('/', '.') ?? PRIMITIVES[letter]) + '[]'.repeat(arrays.length),
    ),
  );
}
