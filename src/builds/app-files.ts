import { createReadStream, createWriteStream } from 'node:fs';
import { lstat, mkdir, symlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { messageOf } from '../common/errors.js';
import type { Files } from './folder.js';
import { damaged, MOST_BYTES, requireSize } from './refusal.js';

/** Stands for an app that an archive or an image has as a link. Where that led is not trusted. */
export async function writeLinkedApp(path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await symlink('/system/not-followed', path);
}

/** Sorts out the apps that are links, and unpacks the compressed ones into a new folder. */
export async function openApps(
  apps: Files,
  source: string,
  folder: string,
): Promise<{ readable: Files; unreadApps: string[] }> {
  const readable: Files = new Map();
  const unreadApps: string[] = [];
  await mkdir(folder);
  for (const [path, file] of apps) {
    if ((await lstat(file)).isSymbolicLink()) unreadApps.push(path);
    else if (!path.endsWith('.gz')) readable.set(path, file);
    else
      readable.set(
        path,
        await gunzip(file, join(folder, `${readable.size}.apk`), `${source}: ${path}`),
      );
  }
  return { readable, unreadApps };
}

async function gunzip(file: string, output: string, name: string): Promise<string> {
  async function* limited(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of chunks) {
      requireSize(name, (bytes += chunk.length), MOST_BYTES);
      yield chunk;
    }
  }
  await pipeline(createReadStream(file), createGunzip(), limited, createWriteStream(output)).catch(
    (error: unknown) => {
      throw damaged(name, messageOf(error));
    },
  );
  return output;
}
