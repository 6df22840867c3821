import { existsSync } from 'node:fs';
import { join } from 'node:path';

const SHARED = join(import.meta.dirname, '../../../shared');

/** The path of other people's data beside the checkout. Skips the test where it is absent. */
export function sharedPath({ skip }, name) {
  const path = join(SHARED, name);
  skip(!existsSync(path), reasonFor(name));
  return path;
}

/** `.ci/count-tests.js` knows such a skip by the "../shared" in it. */
export function reasonFor(name) {
  return `needs ../shared/${name}, which is absent`;
}
