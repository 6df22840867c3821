import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Undefined if it is not on the PATH. */
export const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);
