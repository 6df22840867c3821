import { gzipSync } from 'node:zlib';

/** A report as the driver sends it. */
export function encodeReport(report, nonce) {
  return `${nonce}:${gzipSync(JSON.stringify(report)).toString('base64')}`;
}
