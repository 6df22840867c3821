import { execa } from 'execa';
import { findAapt2 } from '../../toolchain/aapt2.js';
import type { ApiClass, ApiPermission } from '../api.js';

const BASE_LEVELS = ['normal', 'dangerous', 'signature', 'signatureOrSystem', 'internal'];
const BASE_MASK = 0xf;
const FLAG_PREFIX = 'PROTECTION_FLAG_';

/** The permissions that a jar's manifest defines. The release's `PermissionInfo` names the flags. */
export async function readPermissions(
  jar: string,
  permissionInfo: ApiClass,
): Promise<ApiPermission[]> {
  const flags = permissionInfo.fields
    // SYSTEM is the old name of PRIVILEGED.
    .filter(({ name }) => name.startsWith(FLAG_PREFIX) && name !== `${FLAG_PREFIX}SYSTEM`)
    .map(({ name, value }) => ({ name: flagName(name), mask: Number(value) }));
  const dump = ['dump', 'xmltree', '--file', 'AndroidManifest.xml', jar];
  const { stdout } = await execa(await findAapt2(), dump);
  return stdout
    .split(/^ *E: /m)
    .filter((element) => element.startsWith('permission '))
    .map((element) => {
      const level = Number(attributeOf(element, 'protectionLevel') ?? 0);
      const group = attributeOf(element, 'permissionGroup');
      return {
        name: attributeOf(element, 'name')!,
        protection: [
          BASE_LEVELS[level & BASE_MASK]!,
          ...flags.filter(({ mask }) => level & mask).map((flag) => flag.name),
        ],
        group: group && !group.endsWith('.UNDEFINED') ? group : undefined,
      };
    });
}

function flagName(constant: string): string {
  const words = constant.slice(FLAG_PREFIX.length).toLowerCase();
  return words.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** aapt2 writes one as `android:name(0x01010003)="text"`, and a number without the quotes. */
function attributeOf(element: string, name: string): string | undefined {
  return new RegExp(`/android:${name}\\(0x\\w+\\)="?([^"\\s]*)`).exec(element)?.[1];
}
