import { decode } from 'whatwg-encoding';
import { DpcError, messageOf } from '../../model/errors.js';

const TIMEOUT_MS = 60_000;

/** The text at an address. It stops reading as soon as that passes the limit. */
export async function download(address: string, limitBytes: number): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const response = await fetch(address, {
      headers: { 'accept-language': 'en' },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > limitBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const cause = messageOf(error instanceof Error ? (error.cause ?? error) : error);
    const message = `Cannot fetch ${address}: ${cause}. Check the address, or save the page and give the file.`;
    throw new DpcError('PAGE_UNREACHABLE', message);
  }
  if (size > limitBytes) {
    throw new DpcError(
      'FILE_TOO_LARGE',
      `${address} is over the limit of ${limitBytes / 2 ** 20} MiB.`,
    );
  }
  return decode(Buffer.concat(chunks), 'UTF-8').replace(/\r\n?/g, '\n');
}
