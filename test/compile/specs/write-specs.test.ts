import { mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { writeSpecs } from '../../../src/compile/specs/write-specs.js';
import { readSpecFile } from '../../../src/files/spec-file.js';
import { BADGES, changeOf, SECTION } from '../sample.js';

const OWNER = '`BadgeManager.getOwner()` requires `CAMERA`.';
const SCAN = '`BadgeManager.scan()` requires `READ_BADGE`.';
const change = changeOf(SECTION);
const revised = changeOf(SECTION.replaceAll('READ_CARD', 'CAMERA'));
const AUTHORED = `cases:
  # Seen on the bench.
  - name: mine
    call: ${BADGES}#pair()
    expect: { allowed: true }
`;

let folder, path;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'dpc-specs-'));
  path = join(folder, 'badge-numbers.dpc.yaml');
});
afterEach(() => rm(folder, { recursive: true }));

const write = (...changes) => writeSpecs(changes, { release: 13, folder });
const text = () => readFile(path, 'utf8');
const edit = async (from, to) => writeFile(path, (await text()).replace(from, to));
const spec = async () => (await readSpecFile(path)).data;
const names = async () => (await spec()).cases.map(({ name }) => name);

test("writes a valid spec for each change that has cases, without the page's sentences", async () => {
  const heading = 'Badge: "numbers" #';
  await write({ ...change, heading }, changeOf('Badges are private.'), changeOf(OWNER));
  expect(await readdir(folder)).toEqual(['badge-numbers-2.dpc.yaml', 'badge-numbers.dpc.yaml']);
  expect(await spec()).toMatchObject({ title: heading, release: 13, cases: change.cases });
  expect(await text()).not.toMatch(/your app|must hold/i);
});

test('brings an unedited spec up to date, even with a byte-order mark and CRLF', async () => {
  await write(change);
  await writeFile(path, `\uFEFF${(await text()).replaceAll('\n', '\r\n')}`);
  expect(await write(change)).toMatchObject([{ outcome: 'unchanged' }]);
  expect(await write(revised)).toEqual([{ path, outcome: 'merged', conflicts: [] }]);
  expect(new Set((await spec()).cases)).toEqual(new Set(revised.cases));
});

test('keeps added cases, changed keys and every comment while the page changes', async () => {
  await write(change);
  await edit('cases:\n', AUTHORED);
  await edit('title: Badge numbers', 'title: Ours # one');
  await edit('origin: compiled', 'origin: compiled # two');
  await edit('- kind:', '# three\n    - kind:');
  await edit(/digest: .*/, '$& # four');
  await write(revised);
  expect(await spec()).toMatchObject({ title: 'Ours', source: { digest: revised.digest } });
  expect(new Set(await names())).toEqual(
    new Set(['mine', ...revised.cases.map((one) => one.name)]),
  );
  for (const comment of ['Seen on the bench', 'one', 'two', 'three', 'four']) {
    expect(await text()).toContain(`# ${comment}`);
  }
  expect(await write(revised)).toMatchObject([{ outcome: 'unchanged' }]);
});

test('a compiled case that a person changed or deleted stays so', async () => {
  await write(changeOf(`${OWNER} ${SCAN}`));
  await edit(/ {2}- name: BadgeManager.getOwner.*?(?= {2}- name)/s, '');
  await edit('targetSdk: 33', 'targetSdk: 31');
  await write(changeOf(`${OWNER} ${SCAN} Badges are private.`));
  expect((await spec()).cases).toMatchObject([{ app: { targetSdk: 31 } }]);
  const [{ conflicts }] = await write(changeOf(OWNER));
  expect(conflicts).toEqual([expect.stringContaining('BadgeManager.scan()')]);
  expect((await spec()).cases).toMatchObject([{ app: { targetSdk: 31 } }]);
});

test('a spec without cases can be completed by hand', async () => {
  const all = (one) => writeSpecs([one], { release: 13, folder, all: true });
  await all(changeOf('Badges are private.'));
  expect((await spec()).unobservable).toContain('it names no method');
  await edit(/unobservable: .*\n/, AUTHORED);
  await all(changeOf('`BadgeManager.pair()` is private.'));
  expect(await names()).toEqual(['mine']);
  await write(changeOf(OWNER));
  expect(await names()).toEqual(['mine', changeOf(OWNER).cases[0].name]);
});

test('a spec gains and loses its cases with the page', async () => {
  await write(change);
  await write(changeOf('Badges are private.'));
  expect(await spec()).toMatchObject({ cases: [], unobservable: expect.any(String) });
  await write(change);
  expect((await spec()).cases).toEqual(change.cases);
});

test('finds a renamed spec, and leaves alone one that a person wrote', async () => {
  await write(change);
  await rename(path, join(folder, 'ours.dpc.yaml'));
  const authored = `dpc: 1\ntitle: Mine\nrelease: 13\n${AUTHORED}`;
  await writeFile(path, authored);
  expect(await write(revised)).toMatchObject([{ path: join(folder, 'ours.dpc.yaml') }]);
  expect(await text()).toBe(authored);
});

test('writes nothing if a spec is invalid', async () => {
  await writeFile(join(folder, 'broken.dpc.yaml'), 'dpc: [');
  await expect(write(change)).rejects.toMatchObject({ code: 'SPEC_INVALID' });
  expect(await readdir(folder)).toEqual(['broken.dpc.yaml']);
});

test('says so if the folder is a file', async () => {
  await writeFile(path, '');
  await expect(writeSpecs([change], { release: 13, folder: path })).rejects.toThrow(
    'another --out',
  );
});

test('a found case stays until the next search, and a drafted one for good', async () => {
  const [first] = change.cases;
  const found = { ...first, name: 'found', proof: 'earlier-release' };
  const drafted = { ...found, name: 'drafted', model: 'm' };
  const bare = { ...change, cases: [] };
  const stage = (...cases) =>
    writeSpecs([{ ...bare, cases }], { release: 13, folder, isStaged: true });
  await stage(found, drafted, { ...found, name: 'unwanted' });
  await edit(/ {2}- name: unwanted\n(?: {4}.*\n)+/, '');
  expect(await write(bare)).toMatchObject([{ outcome: 'unchanged' }]);
  await stage({ ...found, name: 'unwanted' });
  expect(await names()).toEqual(['drafted']);
});
