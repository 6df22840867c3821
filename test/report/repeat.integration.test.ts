import { execa } from 'execa';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { repeaterOf } from '../../src/report/repeat-command.js';
import { variablesOf } from '../../src/run/setting-variables.js';
import { resolveSettings } from '../../src/run/settings.js';
import { caseResult } from '../support/observations.js';
import { projectWith, userEnvironment } from '../support/project.js';
import { absenceSpec } from '../support/specs.js';

const commandFor = (options, env) =>
  repeaterOf({
    cases: [],
    invocation: {
      variables: variablesOf(resolveSettings(options, '/project', env), env),
      flags: [],
    },
  })(caseResult());

test('it carries options and variables, and a default that overrides an option', () => {
  const options = { strict: true, probeTimeout: 5, baseline: 'my gate.yaml', reports: 'out' };
  expect(commandFor(options, { DPC_STRICT: 'false', DPC_FIXTURES: 'sim, nfc' })).toBe(
    "DPC_TARGET=host:29 DPC_FIXTURES=sim,nfc DPC_BASELINE='my gate.yaml' DPC_STRICT=false " +
      'DPC_PROBE_TIMEOUT=5 npx vitest run specs/a.dpc.yaml',
  );
});

test('it holds no key, password or serial, and does not run without them', async () => {
  const secrets = { apiKey: 'SECRET', baseUrl: 'http://a:SECRET@b', fixtures: 'sim@SECRET' };
  const command = commandFor({ model: 'small', ...secrets }, {});
  expect(command).not.toContain('SECRET');
  const options = { env: userEnvironment({}), extendEnv: false, reject: false };
  const { stderr } = await execa('sh', ['-c', command.replace('npx', 'true')], options);
  expect(stderr).toContain('DPC_FIXTURES: set it as in the run');
});

test("a finding of a merged run without its baseline fails again, by the shards' settings", async () => {
  const config = "import { dpc } from 'vitest-dpc';\nexport default { plugins: [dpc()] };\n";
  const project = projectWith(
    { 'a.dpc.yaml': absenceSpec('A', { gone: 'nothing', present: 'getSerial' }) },
    { 'gate.config.mjs': config },
  );
  const run = (flag, env = {}) => project.vitest(['run', '-c', 'gate.config.mjs', flag], env);
  await run('--reporter=blob', { DPC_BASELINE: 'none' });
  const { cases } = await run('--merge-reports');
  const command = repeaterOf(project.results())(cases[1]);
  expect((await project.dpc(['baseline', '--reason', 'accepted'])).exitCode).toBe(0);

  const { exitCode } = await execa(
    'sh',
    ['-c', command.replace('npx vitest', 'node node_modules/vitest/vitest.mjs')],
    { cwd: project.root, env: userEnvironment({}), extendEnv: false, reject: false },
  );
  expect(project.results().cases).toMatchObject([{ name: 'present', standing: 'new' }]);
  expect(exitCode).toBe(1);
});

test('it names no build where the run named none', () => {
  const [setting] = split(repeaterOf({ cases: [], perRelease: true })(caseResult()));
  expect(setting).toBe('DPC_TARGET=host');
});

test('it tells apart cases that are written on one line', () => {
  const names = ["it's (a)", "not it's (a)", "it's a"];
  const place = { title: 'Flow', position: { line: 4 }, build: { kind: 'host' } };
  const cases = names.map((name) => caseResult({ name, ...place }));
  const chosen = (run, one) => {
    const pattern = RegExp(split(repeaterOf(run)(one)).at(-1));
    return names.filter((name) => pattern.test(`Flow ${name}`));
  };
  expect(cases.map((one) => chosen({ cases }, one))).toEqual(names.map((name) => [name]));
  const filtered = { cases: [cases[0]], leftOut: { [cases[0].spec]: 2 } };
  expect(chosen(filtered, cases[0])).toEqual([names[0]]);
});

test('a case that the SDK alone answers is repeated on no build, where it would judge nothing', () => {
  const result = { ...caseResult(), expect: { absent: true } };
  expect(repeaterOf({ cases: [] })(result)).toBe('DPC_TARGET=host npx vitest run specs/a.dpc.yaml');
});
