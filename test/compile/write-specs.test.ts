import { appendFile, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { writeSpecs } from '../../src/compile/write-specs.js';
import { readSpecFile } from '../../src/model/spec-file.js';
import { changeOf, SECTION } from './sample.js';

const change = changeOf(SECTION);
const revised = changeOf(SECTION.replaceAll('READ_CARD', 'CAMERA'));

let folder, path;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'dpc-specs-'));
  path = join(folder, 'badge-numbers.dpc.yaml');
});
afterEach(() => rm(folder, { recursive: true }));

const write = async (...changes) =>
  (await writeSpecs(changes, 13, folder)).map(({ outcome }) => outcome);

test("writes a valid spec for each change that has cases, without the page's sentences", async () => {
  const heading = 'Badge: "numbers" #';
  await write({ ...change, heading }, changeOf('Badges are private.'), revised);
  expect(await readdir(folder)).toEqual(['badge-numbers-2.dpc.yaml', 'badge-numbers.dpc.yaml']);
  const { data } = await readSpecFile(path);
  expect(data).toMatchObject({ title: heading, release: 13, cases: change.cases });
  expect(await readFile(path, 'utf8')).not.toMatch(/your app|must hold/i);
});

test('brings an unedited spec up to date, even one that Git gave CRLF', async () => {
  await write(change);
  await writeFile(path, (await readFile(path, 'utf8')).replaceAll('\n', '\r\n'));
  expect(await write(change)).toEqual(['unchanged']);
  expect(await write(revised)).toEqual(['written']);
  expect(await readFile(path, 'utf8')).toContain('CAMERA');
});

test('keeps an edit, and writes nothing if the page has changed too', async () => {
  await write(change);
  await appendFile(path, '# Checked on the bench.\n');
  const edited = await readFile(path, 'utf8');
  expect(await write(change)).toEqual(['kept']);
  await expect(write({ ...change, heading: 'Other' }, revised)).rejects.toThrow('has edits');
  expect(await readFile(path, 'utf8')).toBe(edited);
  expect(await readdir(folder)).toEqual(['badge-numbers.dpc.yaml']);
});

test('never replaces a spec that a person wrote', async () => {
  await writeFile(path, 'dpc: 1\n');
  await expect(write(change)).rejects.toMatchObject({ code: 'SPEC_EDITED' });
});

test('says so if the folder is a file', async () => {
  await writeFile(path, '');
  await expect(writeSpecs([change], 13, path)).rejects.toThrow('Choose another --out');
});
