import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import type { Duplex } from 'node:stream';

const MOST_BYTES = 64 * 1024;

/** The device's end of `adb pull`. `open` gives a file's path here, or throws the device's complaint. */
export async function serveFileSync(
  stream: Duplex,
  open: (path: string, isRead: boolean) => string,
) {
  const send = (id, ...words) =>
    stream.write(Buffer.concat([Buffer.from(id), Buffer.from(new Uint32Array(words).buffer)]));
  for (;;) {
    const header = await receive(stream, 8);
    const request = header.toString('latin1', 0, 4);
    if (request === 'QUIT') return void stream.end();
    const path = (await receive(stream, header.readUInt32LE(4))).toString();
    if (request === 'STAT') {
      const { mode, size } = statSync(open(path, false));
      send('STAT', mode, size, 0);
      continue;
    }
    try {
      const content = readFileSync(open(path, true));
      for (let start = 0; start < content.length; start += MOST_BYTES) {
        const piece = content.subarray(start, start + MOST_BYTES);
        send('DATA', piece.length);
        stream.write(piece);
      }
      send('DONE', 0);
    } catch ({ message }) {
      send('FAIL', message.length);
      stream.write(message);
    }
  }
}

async function receive(stream, size) {
  for (;;) {
    const bytes = stream.read(size);
    if (bytes) return bytes;
    await once(stream, 'readable');
  }
}
