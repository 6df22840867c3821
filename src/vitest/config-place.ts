import { readFileSync } from 'node:fs';

/** `file:line` of an option of `dpc()`. A config is code, so this is the first line that names it. */
export function placeInConfig(configFile: string, key: string): string {
  const lines = readFileSync(configFile, 'utf8').split('\n');
  const index = lines.findIndex((line) => line.match(/[\w$-]+(?=['"]?\s*:)/g)?.includes(key));
  return index < 0 ? configFile : `${configFile}:${index + 1}`;
}
