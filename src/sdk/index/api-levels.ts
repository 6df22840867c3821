import { formatSignature } from '../../model/names/signature.js';
import { fetchArtifact, type Artifact } from '../../toolchain/maven.js';
import { ByteReader } from '../class-file/byte-reader.js';
import { parseType } from '../class-file/descriptor.js';
import { readZip } from './read-zip.js';

/** D8 carries the SDK's list of APIs. Its layout is D8's own, and holds for this version. */
export const D8: Artifact = {
  coordinates: 'com.android.tools.build:builder:8.13.0',
  sha256: '464aea9ccbf200ded6597d2848254d95229e9782779ea67f972588340812a4a9',
};
const DATABASE = 'resources/new_api_database.ser';
/** A slot of a table is the offset and the length of some bytes in the payload. */
const SLOT_SIZE = 6;
const TEXT_BUCKETS = 2 ** 17;
const API_BUCKETS = 2 ** 18;
const KIND = { class: 0, field: 1 };

/**
 * The API level at which each class, `class#field` and `class#method(types)` entered the public
 * SDK. A class lists what it inherits too, and what was later removed is still there.
 */
export async function readApiLevels(): Promise<Map<string, number>> {
  const levels = new Map<string, number>();
  for await (const { content } of readZip(await fetchArtifact(D8), (name) => name === DATABASE)) {
    const { texts, buckets } = readTables(content);
    for (const bucket of buckets) {
      const reader = new ByteReader(bucket);
      while (reader.offset < bucket.length) {
        levels.set(nameOf(reader.bytes(reader.u2()), texts), reader.u1());
      }
    }
  }
  return levels;
}

function readTables(database: Buffer): { texts: string[]; buckets: Buffer[] } {
  const reader = new ByteReader(database);
  const textCount = reader.u4();
  const payload = database.subarray(
    reader.offset + SLOT_SIZE * (textCount + TEXT_BUCKETS + API_BUCKETS),
  );
  const readSlots = (length: number): Buffer[] =>
    Array.from({ length }, () => {
      const start = reader.u4();
      return payload.subarray(start, start + reader.u2());
    });
  const texts = readSlots(textCount).map((bytes) => bytes.toString().replace(/\0$/, ''));
  reader.skip(SLOT_SIZE * TEXT_BUCKETS);
  return { texts, buckets: readSlots(API_BUCKETS) };
}

/** An entry is its kind, then texts: the class, the member, any parameters, and the member's type. */
function nameOf(entry: Buffer, texts: string[]): string {
  const reader = new ByteReader(entry);
  const kind = reader.u1();
  const [owner, member, ...types] = Array.from(
    { length: (entry.length - 1) / 2 },
    () => texts[reader.u2()]!,
  );
  const className = parseType(owner!).name;
  if (kind === KIND.class) return className;
  if (kind === KIND.field) return `${className}#${member}`;
  const parameterTypes = types.slice(0, -1).map((type) => parseType(type).name);
  return formatSignature({ className, method: member!, parameterTypes });
}
