import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { casesOf } from '../../src/watch/expectations/cases.js';
import { SYSTEMS } from '../../src/watch/schema.js';
import { watchTemplate } from '../../src/watch/template.js';
import { parseWatchFile, readWatchFile } from '../../src/watch/watch-file.js';

const FIXTURES = join(import.meta.dirname, '../fixtures/watch');
const baseUrl = 'http://127.0.0.1:9';
const VALID = { watch: 1, system: 'gitea', baseUrl, subjects: ['pete'], observers: { anon: null } };
const parse = (more) => parseWatchFile('a.watch.yaml', stringify({ ...VALID, ...more }));

test('a watch file of format 1 still opens', async () => {
  const watch = await readWatchFile(join(FIXTURES, 'format-1.watch.yaml'));
  expect(watch).toMatchObject({ faults: [], logFolder: join(FIXTURES, 'format-1.watch-log') });
  expect(watch.observers.map(({ fields }) => fields.length)).toEqual([4, 2, 4]);
  expect(casesOf(watch)).toHaveLength(6);
});

test.each(SYSTEMS)('the template for %s is valid, with its examples too', (system) => {
  const text = watchTemplate({ system, baseUrl, subjects: ['123', 'a:b'] });
  const watch = parseWatchFile('a.watch.yaml', text.replace(/^( *)# /gm, '$1'));
  expect(watch).toMatchObject({ subjects: ['123', 'a:b'], faults: [] });
  expect(watch.adapter.fields).toContain(casesOf(watch)[0].field);
});

test.each([
  [{ watch: 2 }, 'Upgrade vitest-dpc'],
  [{ subjcts: [] }, 'Did you mean subjects?'],
  [{ observers: { roger: { tokenenv: 'A' } } }, 'Did you mean tokenEnv?'],
  [{ subjects: [123] }, 'put a numeric id in quotes'],
  [{ subjects: ['../admin'] }, "the account's name or id alone"],
  [{ every: 'daily' }, 'such as 6h'],
  [{ baseUrl: undefined }, 'anon has no server to ask'],
  [{ system: 'x' }, 'anon needs a token'],
  [{ observers: { roger: { tokenEnv: 'A', tokenCommand: ['b'] } } }, 'Remove one'],
  [{ system: 'json' }, 'go together'],
])('%j is refused', (more, message) => {
  expect(() => parse(more)).toThrow(message);
});

test.each([
  { observers: { roger: { tokenEnv: 'hunter2' } } },
  { observers: { roger: { token: 'hunter2' } } },
  { observers: { roger: 'hunter2' } },
  { baseUrl: 'http://roger:hunter2@127.0.0.1' },
])('a secret in %j is refused, and not quoted', (more) => {
  expect(() => parse(more)).toThrow(/^(?!.*hunter2)/s);
});

test('an expectation holds for every subject, under a name of its own', () => {
  const expectation = { observer: 'anon', field: 'keys', sees: 'nothing', name: 'no keys' };
  const watch = parse({ subjects: ['pete', 'ann'], expect: [expectation, { ...expectation }] });
  expect(new Set(casesOf(watch).map(({ name }) => name)).size).toBe(4);
});
