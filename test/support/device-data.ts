import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sharedPath } from './shared.js';

/** Skips the test where other projects' recordings of devices are not beside the checkout. */
export function deviceData(context) {
  const root = sharedPath(context, 'data/device');
  return {
    list: (folder) => readdirSync(join(root, folder)),
    path: (file) => join(root, file),
    read: (file) => readFileSync(join(root, file)),
  };
}
