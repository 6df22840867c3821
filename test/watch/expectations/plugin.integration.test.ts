import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { projectWith } from '../../support/project.js';
import { syntheticSite } from '../support.js';

const OBSERVERS = {
  anonymous: {},
  pete: { tokenEnv: 'PETE_TOKEN' },
  stale: { tokenEnv: 'STALE_TOKEN' },
};
const TOKENS = { PETE_TOKEN: 'pete-token', STALE_TOKEN: 'revoked-token' };
const watchFile = (site, more) =>
  stringify({ watch: 1, ...site.settings, subjects: ['pete'], observers: OBSERVERS, ...more });

test('expectations get verdicts, results.json and JUnit', async () => {
  const site = await syntheticSite();
  const anonymous = (field, sees, more) => ({ observer: 'anonymous', field, sees, ...more });
  const expectations = [
    anonymous('email', 'nothing'),
    anonymous('posts', 'nothing'),
    anonymous('posts', 'everything'),
    anonymous('email', 'nothing', { name: 'a blind control', observer: 'pete', control: 'stale' }),
    { observer: 'stale', field: 'email', sees: 'nothing' },
    anonymous('posts', { atMost: 2 }),
    anonymous('emial', 'nothing'),
    anonymous('email', 'nothing', { subject: 'peet' }),
  ];
  const project = projectWith({
    'site.watch.yaml': watchFile(site, { expect: expectations }),
    'typo.watch.yaml': watchFile(site, { expects: expectations }),
  });
  const { exitCode, cases, output } = await project.vitest(['run'], TOKENS);

  expect(exitCode).toBe(1);
  expect(cases.map(({ name, verdict }) => [name, verdict])).toEqual([
    ["anonymous sees nothing of pete's email", 'enforced'],
    ["anonymous sees nothing of pete's posts", 'violated'],
    ["anonymous sees everything of pete's posts", 'mismatch'],
    ['a blind control', 'violated'],
    ["stale sees nothing of pete's email", 'error'],
    ["anonymous sees at most 2 of pete's posts", 'inconclusive'],
    ["anonymous sees nothing of pete's emial", 'error'],
    ["anonymous sees nothing of peet's email", 'error'],
    ['the spec can be read', 'error'],
  ]);
  expect(cases[0]).toMatchObject({
    spec: 'site.watch.yaml',
    call: 'json#email',
    target: 'watch:json',
  });
  expect(cases[6].reason).toBe('Unknown field "emial". Did you mean email?');
  expect(cases[7].reason).toBe('Unknown subject "peet". Did you mean pete?');
  const reports = ['junit.xml', 'results.json', 'index.html'].map((name) =>
    project.read(`reports/${name}`),
  );
  expect(reports[0]).toContain('type="violated"');
  expect(output + reports.join()).not.toMatch(/pete-token|revoked-token|pete@example/);
});

test('a watch file that expects nothing is no test, even if it is invalid', async () => {
  const site = await syntheticSite();
  const expectation = { observer: 'anonymous', field: 'email', sees: 'nothing' };
  const project = projectWith({
    'quiet.watch.yaml': watchFile(site),
    'draft.watch.yaml': 'watch: 1\nsystem: [\n# expect: []\n',
    'site.watch.yaml': watchFile(site, { expect: [expectation] }),
  });
  const { exitCode, cases } = await project.vitest(['run'], TOKENS);
  expect(cases.map(({ verdict }) => verdict)).toEqual(['enforced']);
  expect(exitCode).toBe(0);
});
