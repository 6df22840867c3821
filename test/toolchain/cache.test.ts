import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cached, cacheRoot } from '../../src/toolchain/cache.js';
import { folderWith } from '../support/files.js';

beforeEach(() => void vi.stubEnv('DPC_CACHE', folderWith()));
afterEach(() => void vi.unstubAllEnvs());

test('those who want one folder at once wait for the first to fill it', async () => {
  let fills = 0;
  const fill = async (draft) => writeFileSync(join(draft, `file${++fills}`), '');
  const folders = await Promise.all([cached('a/b', fill), cached('a/b', fill)]);
  expect(folders.map((folder) => readdirSync(folder).at(-1))).toEqual(['file1', 'file1']);
});

test('a fill that breaks off leaves nothing, and the next one starts afresh', async () => {
  const broken = cached('a', async (draft) => {
    writeFileSync(join(draft, 'half'), '');
    throw new Error('cut');
  });
  await expect(broken).rejects.toThrow('cut');
  expect(readdirSync(cacheRoot())).toEqual([]);
  expect(existsSync(join(await cached('a', async () => {}), 'half'))).toBe(false);
});

test("a killed process's draft is removed after a day, and a live one stays", async () => {
  for (const name of ['a.draft-old', 'a.draft-live']) mkdirSync(join(cacheRoot(), name));
  utimesSync(join(cacheRoot(), 'a.draft-old'), 0, 0);
  await cached('b', async () => {});
  expect(readdirSync(cacheRoot())).toEqual(['a.draft-live', 'b']);
});

test.for([
  ['cut short', (file) => writeFileSync(file, 'who')],
  ['changed', (file) => (writeFileSync(file, 'WHOLE'), utimesSync(file, 1, 1))],
  ['deleted', (file) => rmSync(file)],
  ['left with a damaged seal', (file) => writeFileSync(join(file, '../../.seal.json'), '[{')],
])('a folder is made again when a file in it is %s', async ([, damage]) => {
  let fills = 0;
  const fill = async (draft) => {
    fills++;
    mkdirSync(join(draft, 'inner'));
    writeFileSync(join(draft, 'inner/file'), 'whole');
  };
  const file = join(await cached('a', fill), 'inner/file');
  utimesSync(file, 2, 2);
  writeFileSync(join(file, '../added later'), '');
  await cached('a', fill);
  expect(fills).toBe(1);
  damage(file);
  await cached('a', fill);
  expect([fills, readFileSync(file, 'utf8')]).toEqual([2, 'whole']);
});
