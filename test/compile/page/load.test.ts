import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadPage } from '../../../src/compile/page/load.js';

const folder = await mkdtemp(join(tmpdir(), 'dpc-pages-'));
afterAll(() => rm(folder, { recursive: true }));

async function load(name, content) {
  await writeFile(join(folder, name), content);
  return loadPage(join(folder, name), 13);
}

const PAGE = '---\nurl: https://example.com/about/versions/13/privacy\n---\n## Badges\n\nText.\n';

test('a byte-order mark and CRLF change nothing', async () => {
  const saved = `\uFEFF${PAGE.replaceAll('\n', '\r\n')}`;
  const clean = await load('page.md', PAGE);
  expect(await load('page.md', saved)).toEqual(clean);
  expect(await load('page.md', Buffer.from(saved, 'utf16le'))).toEqual(clean);
});

test('HTML is recognised without its extension', async () => {
  const page = await load('changes', '<!doctype html><title>Badges</title>\n\n    <p>Text.');
  expect(page).toMatchObject({ title: 'Badges', blocks: [{ kind: 'paragraph' }] });
});

test.each([
  ['empty.md', '', 'has no text'],
  ['shell.html', '<html><script>start()</script></html>', 'has no text'],
  ['german.html', '<html lang="de"><p>Hallo', 'is in the language "de"'],
  ['older.md', PAGE.replace('13', '12'), 'documents Android 12, not 13. Use --release 12.'],
  ['huge.md', 'a'.repeat(6 * 2 ** 20), 'over the limit of 5 MiB'],
])('refuses %s', async (name, content, message) => {
  await expect(load(name, content)).rejects.toThrow(message);
});
