import { createHash } from 'node:crypto';

const LONGEST_BYTES = 255;

/** `stem` is ASCII. One that file systems would find too long ends in a digest of the whole. */
export function fileNameOf(stem: string, extension: string, spareBytes = 0): string {
  const room = LONGEST_BYTES - extension.length - spareBytes;
  if (stem.length <= room) return stem + extension;
  const digest = createHash('sha256').update(stem).digest('hex').slice(0, 16);
  return `${stem.slice(0, 60)}~${digest}${extension}`;
}
