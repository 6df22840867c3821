import { join } from 'node:path';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';

/** Android's pages, in a folder for each release. They are not part of the project. */
export const DOCS = join(PACKAGE_ROOT, '../shared/data/docs');
