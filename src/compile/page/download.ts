import { Readable } from 'node:stream';
import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import { decode } from 'whatwg-encoding';
import { DpcError, messageOf } from '../../common/errors.js';
import { proxiedFetch } from '../../common/network.js';

const TIMEOUT_MS = 60_000;

/** The text at an address. It stops reading as soon as that passes the limit. */
export async function download(address: string, limitBytes: number): Promise<string> {
  try {
    const response = await proxiedFetch(address, {
      headers: { 'accept-language': 'en' },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const bytes = await getStreamAsBuffer(response.body ?? Readable.from([]), {
      maxBuffer: limitBytes,
    });
    return decode(bytes, 'UTF-8').replace(/\r\n?/g, '\n');
  } catch (error) {
    if (error instanceof MaxBufferError) {
      const limit = `${limitBytes / 2 ** 20} MiB`;
      throw new DpcError('FILE_TOO_LARGE', `${address} is over the limit of ${limit}.`);
    }
    const cause = messageOf(error instanceof Error ? (error.cause ?? error) : error);
    const message = `Cannot fetch ${address}: ${cause}. Check the address, or save the page and give the file.`;
    throw new DpcError('PAGE_UNREACHABLE', message);
  }
}
