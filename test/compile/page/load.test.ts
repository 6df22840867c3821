import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { loadPage, loadPages } from '../../../src/compile/page/load.js';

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
  ['pie.md', PAGE.replace('13', 'pie'), 'documents Android 9, not 13.'],
  ['bare.md', 'Android 12 is new. Android 12 is fast. Try Android 12.', 'documents Android 12'],
  ['spanish.md', 'Las apps deben tener un permiso para leer datos. '.repeat(9), 'another language'],
  ['japanese.md', 'アプリには権限が必要です。'.repeat(20), 'another language'],
  ['consent.html', '<h1>Before you continue</h1><p>We use cookies.', 'is a consent page'],
  ['error.html', '<title>Error 404 (Not Found)</title><p>That is all.', 'is an error page'],
  ['deep.html', '<b>'.repeat(9000), 'nested too deeply'],
  ['tags.html', '<p>a'.repeat(30_001), 'over the limit of 30000 tags'],
  ['long.md', 'The app.\n\n'.repeat(60_000), 'over the limit of 500000 characters of Markdown'],
  ['prose.html', `<p>${'the '.repeat(2000)}`.repeat(40), '300000 characters of prose'],
  ['paragraph.md', 'the '.repeat(3000), '10000 characters in a paragraph'],
  ['huge.md', 'a'.repeat(6 * 2 ** 20), 'over the limit of 5 MiB'],
])('refuses %s', async (name, content, message) => {
  await expect(load(name, content)).rejects.toThrow(message);
});

test("a folder gives its pages in order, without a browser's saved frames", async () => {
  const pages = join(folder, 'pages');
  await mkdir(join(pages, 'a_files'), { recursive: true });
  await expect(loadPages([pages], 13)).rejects.toThrow('holds no page');
  for (const name of ['b.md', 'a.html', 'a_files/frame.html', 'list.tsv']) {
    await writeFile(join(pages, name), 'Text.');
  }
  const sources = (await loadPages([pages, join(pages, 'b.md')], 13)).map(({ source }) => source);
  expect(sources).toEqual([join(pages, 'a.html'), join(pages, 'b.md')]);
});

test('an address is fetched, within the limit', async () => {
  const bodies = { '/badges.md.txt?key=1': '## Badges\n\nText.', '/huge': 'a'.repeat(6 * 2 ** 20) };
  const server = createServer(({ url }, response) => {
    response.writeHead(bodies[url] ? 200 : 404).end(bodies[url]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const site = `http://127.0.0.1:${server.address().port}`;
  expect(await loadPage(`${site}/badges.md.txt?key=1`, 13)).toMatchObject({
    url: `${site}/badges`,
    blocks: [{ kind: 'heading' }, { kind: 'paragraph' }],
  });
  await expect(loadPage(`${site}/gone`, 13)).rejects.toThrow('the server answered 404');
  await expect(loadPage(`${site}/huge`, 13)).rejects.toThrow('over the limit of 5 MiB');
});

test.each([
  ['a.html', '<html devsite>{% include "v.html" %}<body><p>TEXT</p></body></html>'],
  ['a.md', 'Project: /_project.yaml\nBook: /_book.yaml\n\n{% include "v.html" %}\n\nTEXT'],
])("fills in the template of a page of source.android.com's, %s", async (name, frame) => {
  const text =
    'Android 7, Android 7 and Android 7 came before Android {{ androidQVersionNumber }}.';
  const { blocks } = await load(name, frame.replace('TEXT', text));
  expect(blocks).toMatchObject([{ spans: [{ text: text.replace(/\{.*\}/, '10') }] }]);
});
