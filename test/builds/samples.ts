import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { execa } from 'execa';
import { copyOutput } from '../../src/builds/output.js';
import { folderWith } from '../support/files.js';

/** A zip with these files stored in it. `change` may alter each entry's flags, mode or size. */
export function zipOf(files, change: (name: string) => object = () => ({})) {
  const [bodies, directory] = [[], []] as Buffer[][];
  const words = (...numbers) => Buffer.from(new Uint32Array(numbers).buffer);
  let offset = 0;
  for (const [name, text] of Array.isArray(files) ? files : Object.entries(files)) {
    const [path, content] = [Buffer.from(name), Buffer.from(text)];
    const { flags = 0, method = 0, mode = 0o100644, size = content.length } = change(name);
    const common = Buffer.concat([
      Buffer.from([20, 0, flags, 0, method, 0]),
      words(0, crc32(content), content.length, size, path.length),
    ]);
    bodies.push(words(0x04034b50), common, path, content);
    directory.push(
      words(0x02014b50),
      Buffer.from([20, 3]),
      common,
      Buffer.alloc(6),
      words(mode << 16, offset),
      path,
    );
    offset += 4 + common.length + path.length + content.length;
  }
  const count = directory.length / 6;
  const end = [
    words(0x06054b50, 0, count * 0x10001, Buffer.concat(directory).length, offset),
    Buffer.alloc(2),
  ];
  return Buffer.concat([...bodies, ...directory, ...end]);
}

/** The files as an image, made by the programs that Android's build uses. */
export async function imageOf(kind: 'ext4' | 'erofs' | 'sparse', files) {
  const image = join(folderWith(), 'made.img');
  await writeImage(kind, folderWith(files), image, '2M');
  return readFileSync(image);
}

export async function writeImage(kind, folder, image, size) {
  const run = (program, args) =>
    execa(program, args, { env: { PATH: `${process.env.PATH}:/usr/sbin` } });
  if (kind === 'erofs') return run('mkfs.erofs', ['-zlz4', image, folder]);
  const raw = kind === 'sparse' ? `${image}.raw` : image;
  await run('mke2fs', [
    '-q',
    '-t',
    'ext4',
    '-b',
    '4096',
    '-O',
    '^has_journal',
    '-d',
    folder,
    raw,
    size,
  ]);
  if (kind === 'sparse') await run('img2simg', [raw, image]);
}

/** A protocol buffer whose field 1 has these values. */
export function messageOf(...values) {
  return Buffer.concat(
    values.flatMap((value) => [Buffer.from([10, value.length]), Buffer.from(value)]),
  );
}

export function fileWith(name, content) {
  const path = join(folderWith(), name);
  writeFileSync(path, content);
  return path;
}

export function under(prefix, files) {
  return Object.fromEntries(
    Object.entries(files).map(([path, content]) => [prefix + path, content]),
  );
}

/** What the host takes from an output: by each file's path on a device, its text. */
export async function taken(source) {
  const folder = join(folderWith(), 'files');
  const paths = await copyOutput(source, folder);
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}
