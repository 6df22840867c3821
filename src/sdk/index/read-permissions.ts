import type { ApiClass, ApiPermission } from '../api.js';

/** Chunk and value types of Android's binary XML (`ResourceTypes.h`). */
const STRING_POOL = 0x0001;
const START_ELEMENT = 0x0102;
const STRING_VALUE = 0x03;
const UTF8_FLAG = 0x100;

const BASE_LEVELS = ['normal', 'dangerous', 'signature', 'signatureOrSystem', 'internal'];
const BASE_MASK = 0xf;
const FLAG_PREFIX = 'PROTECTION_FLAG_';

interface Element {
  name: string;
  attributes: Record<string, string | number>;
}

/** The permissions that a binary manifest defines. The release's `PermissionInfo` names the flags. */
export function readPermissions(manifest: Buffer, permissionInfo: ApiClass): ApiPermission[] {
  const flags = permissionInfo.fields
    // SYSTEM is the old name of PRIVILEGED.
    .filter(({ name }) => name.startsWith(FLAG_PREFIX) && name !== `${FLAG_PREFIX}SYSTEM`)
    .map(({ name, value }) => ({ name: flagName(name), mask: Number(value) }));
  return readElements(manifest)
    .filter(({ name }) => name === 'permission')
    .map(({ attributes: { name, protectionLevel = 0, permissionGroup = '' } }) => {
      const level = Number(protectionLevel);
      const group = String(permissionGroup);
      return {
        name: String(name),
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

function readElements(xml: Buffer): Element[] {
  const elements: Element[] = [];
  let strings: string[] = [];
  for (let at = xml.readUInt16LE(2); at < xml.length; at += xml.readUInt32LE(at + 4)) {
    const chunk = xml.subarray(at);
    const type = chunk.readUInt16LE(0);
    if (type === STRING_POOL) strings = readStrings(chunk);
    if (type === START_ELEMENT) elements.push(readElement(chunk, strings));
  }
  return elements;
}

function readElement(chunk: Buffer, strings: string[]): Element {
  const body = chunk.subarray(chunk.readUInt16LE(2));
  const attributes: Element['attributes'] = {};
  for (let index = 0; index < body.readUInt16LE(12); index++) {
    const at = body.readUInt16LE(8) + index * body.readUInt16LE(10);
    const data = body.readUInt32LE(at + 16);
    const name = strings[body.readUInt32LE(at + 4)]!;
    attributes[name] = body[at + 15] === STRING_VALUE ? strings[data]! : data;
  }
  return { name: strings[body.readUInt32LE(4)]!, attributes };
}

function readStrings(chunk: Buffer): string[] {
  const isUtf8 = (chunk.readUInt32LE(16) & UTF8_FLAG) !== 0;
  return Array.from({ length: chunk.readUInt32LE(8) }, (_, index) => {
    let at = chunk.readUInt32LE(20) + chunk.readUInt32LE(chunk.readUInt16LE(2) + 4 * index);
    if (!isUtf8) return chunk.toString('utf16le', at + 2, at + 2 + 2 * chunk.readUInt16LE(at));
    // The length comes in characters and then in bytes, each in one byte or two.
    at += chunk.readUInt8(at) & 0x80 ? 2 : 1;
    at += chunk.readUInt8(at) & 0x80 ? 2 : 1;
    return chunk.toString('utf8', at, chunk.indexOf(0, at));
  });
}
