import { createReadStream } from 'node:fs';
import { mkdir, rm, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { DpcError } from '../common/errors.js';
import { copyFromExt4 } from './ext4.js';
import { runOnImage } from './programs.js';
import { damaged, MOST_IMAGE_BYTES, requireSize } from './refusal.js';

const HEAD_BYTES = 8192;
/** Of ext4 and erofs alike. */
const SUPERBLOCK = 1024;
/** What each format has at which offset, as a little-endian number. */
const MAGIC = {
  sparse: (head: Buffer) => head.readUInt32LE(0) === 0xed26ff3a,
  zip: (head: Buffer) => head.readUInt16LE(0) === 0x4b50,
  super: (head: Buffer) => head.readUInt32LE(4096) === 0x616c4467,
  erofs: (head: Buffer) => head.readUInt32LE(SUPERBLOCK) === 0xe0f5e1e2,
  ext4: (head: Buffer) => head.readUInt16LE(SUPERBLOCK + 56) === 0xef53,
};

export async function formatOf(path: string): Promise<keyof typeof MAGIC | undefined> {
  const head = await readHead(path);
  return (Object.keys(MAGIC) as (keyof typeof MAGIC)[]).find((format) => MAGIC[format](head));
}

/** Writes an image's files into a new folder: those that fit the patterns, and perhaps the rest. */
export async function unpackImage(
  image: { path: string; name: string },
  patterns: string[],
  folder: string,
): Promise<void> {
  const { path, name } = image;
  const [format, head] = [await formatOf(path), await readHead(path)];
  await mkdir(folder, { recursive: true });
  if (format === 'sparse') {
    requireSize(name, head.readUInt32LE(12) * head.readUInt32LE(16), MOST_IMAGE_BYTES);
    await runOnImage('simg2img', [path, `${folder}.raw`], name);
    if ((await formatOf(`${folder}.raw`)) === 'sparse')
      throw damaged(name, 'it is sparse twice over');
    await unpackImage({ path: `${folder}.raw`, name }, patterns, folder);
    await rm(`${folder}.raw`);
  } else if (format === 'ext4') {
    const blockBytes = 1024 * 2 ** head.readUInt32LE(SUPERBLOCK + 24);
    await requireWhole(image, head.readUInt32LE(SUPERBLOCK + 4) * blockBytes);
    await copyFromExt4(image, patterns, folder);
  } else if (format === 'erofs') {
    await requireWhole(
      image,
      head.readUInt32LE(SUPERBLOCK + 36) * 2 ** head.readUInt8(SUPERBLOCK + 12),
    );
    const { stderr } = await runOnImage(
      'fsck.erofs',
      [`--extract=${folder}`, '--no-preserve', path],
      name,
    );
    if (stderr.includes('<E>'))
      throw damaged(name, `fsck.erofs says "${stderr.trim().split('\n')[0]}"`);
  } else {
    const fault =
      format === 'super'
        ? 'holds several partitions. Split it with lpunpack, and give the folder of their images'
        : 'is not a zip, nor an ext4, erofs or sparse image. If it is encrypted or compressed, unpack it first';
    throw new DpcError('BUILD_FORMAT', `${name} ${fault}.`);
  }
}

async function requireWhole(image: { path: string; name: string }, bytes: number): Promise<void> {
  const { size } = await stat(image.path);
  if (size < bytes) throw damaged(image.name, `it is cut short, at ${size} of ${bytes} bytes`);
  requireSize(image.name, bytes, MOST_IMAGE_BYTES);
}

/** A shorter file is filled up with zeros. */
async function readHead(path: string): Promise<Buffer> {
  return Buffer.concat([await buffer(createReadStream(path, { end: HEAD_BYTES - 1 }))], HEAD_BYTES);
}
