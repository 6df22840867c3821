import { DpcError } from '../common/errors.js';

export const GIBIBYTE = 2 ** 30;
/** Of the files that are taken from one archive or image. A real build's come to under one. */
export const MOST_BYTES = 4 * GIBIBYTE;
export const MOST_IMAGE_BYTES = 16 * GIBIBYTE;

export function damaged(name: string, cause: string): DpcError {
  return new DpcError('BUILD_DAMAGED', `${name} cannot be read: ${cause}. Copy or build it again.`);
}

export function requireSize(name: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const size = `${Math.ceil(bytes / GIBIBYTE)} GiB, and the limit is ${limit / GIBIBYTE}`;
  throw new DpcError(
    'BUILD_TOO_LARGE',
    `${name} would unpack to ${size}. Check that it is a build's.`,
  );
}

export function leavesBuild(name: string, path: string): DpcError {
  return new DpcError(
    'BUILD_PATH',
    `${name} has a path that leads out of it: ${path}. Put the file itself in the build.`,
  );
}
