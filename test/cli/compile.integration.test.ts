import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { compileCommand } from '../../src/cli/compile.js';

const PAGE = `## Serial numbers

Without the \`READ_PRIVILEGED_PHONE_STATE\` permission, \`Build.getSerial()\` throws a
\`SecurityException\`.

## Contacts

For privacy, contacts are no longer ranked.
`;

let folder;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'dpc-compile-'));
});
afterEach(async () => {
  process.exitCode = undefined;
  await rm(folder, { recursive: true });
});

async function compile(text, ...options) {
  const page = join(folder, 'page.md');
  await writeFile(page, text);
  const log = vi.spyOn(console, 'log').mockClear().mockReturnValue();
  await compileCommand().parseAsync([page, '--release', '10', ...options], { from: 'user' });
  return log.mock.calls.join('\n');
}

test('prints one JSON value, and writes nothing without --out', async () => {
  const { changes } = JSON.parse(await compile(PAGE, '--json'));
  expect(changes).toMatchObject([
    {
      heading: 'Serial numbers',
      anchor: null,
      categories: ['api', 'permission'],
      entities: { apis: ['android.os.Build#getSerial()'] },
      relationships: [{ kind: 'api-permission-exception' }],
      cases: [{ expect: { throws: 'SecurityException' } }],
    },
    { heading: 'Contacts', cases: [] },
  ]);
  expect(await readdir(folder)).toEqual(['page.md']);
});

test('lists each change, the reason for one without cases, and the files', async () => {
  expect(await compile(PAGE, '--out', join(folder, 'specs'))).toBe(
    `Serial numbers (api, permission): 1 case
Contacts (miscellaneous): 0 cases
  not tested: it names no method

2 changes, 1 case.
Wrote ${join(folder, 'specs', 'serial-numbers.dpc.yaml')}`,
  );
});

test('a page without a privacy change is an error', async () => {
  await expect(compile('# Fonts\n\nThey are bolder.')).rejects.toMatchObject({
    code: 'NO_CHANGES',
  });
});

test('--explain gives the reason for each section', async () => {
  expect(await compile(`${PAGE}\n## Fonts\n\nThey are bolder.`, '--explain')).toMatch(
    /taken {2}Contacts: it says "privacy"\n {2}left {3}Fonts: it has no privacy keyword/,
  );
});

test('--check exits with 1 only if the meaning has changed, and writes nothing', async () => {
  const out = ['--out', join(folder, 'specs')];
  await expect(compile(PAGE, '--check', ...out)).rejects.toMatchObject({
    code: 'NOTHING_TO_CHECK',
  });
  await compile(PAGE, ...out);
  const edited = PAGE.replace('SecurityException', 'IllegalStateException');
  expect(await compile(edited, '--check', ...out)).toMatch(/\+ .* throws .*IllegalStateException/);
  expect(process.exitCode).toBe(1);
  process.exitCode = undefined;
  expect(await compile(PAGE, '--check', ...out)).toContain('nothing changed');
  expect(process.exitCode).toBeUndefined();
});

test('a fault in the documentation is printed, and fails only with --strict', async () => {
  const faulty = PAGE.replace('getSerial', 'getCereal');
  expect(await compile(faulty)).toContain('fault, Build.getCereal(): the public SDK');
  expect(process.exitCode).toBeUndefined();
  await compile(faulty, '--strict');
  expect(process.exitCode).toBe(1);
});

test('says so if no change has a case to write', async () => {
  const page = PAGE.slice(PAGE.indexOf('## Contacts'));
  expect(await compile(page, '--out', join(folder, 'specs'))).toContain('No spec was written');
});
