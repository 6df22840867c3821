import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/toolchain/harness.js';

const FOLDER = join(PACKAGE_ROOT, '../shared/data/device');

/** Skips the test where other projects' recordings of devices are not beside the checkout. */
export function deviceData({ skip }) {
  skip(!existsSync(FOLDER), `the recordings of devices are not in ${FOLDER}`);
  return {
    list: (folder) => readdirSync(join(FOLDER, folder)),
    path: (file) => join(FOLDER, file),
    read: (file) => readFileSync(join(FOLDER, file)),
  };
}
