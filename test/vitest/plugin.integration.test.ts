import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { projectWith } from '../support/project.js';
import { absenceSpec, SERIAL_SPEC } from '../support/specs.js';

const FILES = {
  'one/a.dpc.yaml': absenceSpec('A', { zeta: 'nothing', alpha: 'nought' }),
  'two/b.dpc.yaml': absenceSpec('B', { present: 'getSerial', gone: 'nothing' }),
};

test('a failure has a code frame at its case, and the reports keep the order of the spec', async () => {
  const { exitCode, output, cases } = await projectWith(FILES).vitest([
    'run',
    '--sequence.shuffle',
  ]);
  expect(exitCode).toBe(1);
  expect(output).toMatch(/❯ two\/b\.dpc\.yaml:5:5[^]*5\| {3}- name: "present"\n +\| {5}\^/);
  expect(output).toContain('3 enforced, 0 violated, 1 mismatch');
  expect(cases.map(({ spec, name }) => `${spec} ${name}`)).toEqual([
    'one/a.dpc.yaml zeta',
    'one/a.dpc.yaml alpha',
    'two/b.dpc.yaml present',
    'two/b.dpc.yaml gone',
  ]);
});

test.each([
  [['one'], ['zeta', 'alpha']],
  [['-t', 'gone'], ['gone']],
  [['one/a.dpc.yaml:8'], ['alpha']],
])('the filter %j runs %j', async (filter, names) => {
  const { exitCode, verdicts } = await projectWith(FILES).vitest(['run', ...filter]);
  expect(Object.keys(verdicts)).toEqual(names);
  expect(exitCode).toBe(0);
});

test('lists cases with their lines, whatever their names hold, and writes no report', async () => {
  const name = 'a "b" `${c}` \\ import.meta.env 允许 </script>';
  const project = projectWith({ 'a.dpc.yaml': absenceSpec('A', { [name]: 'nothing' }) });
  const { stdout } = await project.vitest(['list', '--json']);
  expect(JSON.parse(stdout)).toMatchObject([{ name: `A > ${name}`, location: { line: 5 } }]);
  expect(project.results()).toBe(false);
});

test('shards share the specs out, and merge into the results of one run', async () => {
  const project = projectWith(FILES);
  const first = await project.vitest(['run', '--shard=1/2', '--reporter=blob']);
  const second = await project.vitest(['run', '--shard=2/2', '--reporter=blob']);
  expect([first.cases.length, second.cases.length]).toEqual([2, 2]);
  const merged = await project.vitest(['run', '--merge-reports']);
  expect(merged.verdicts).toEqual({ ...first.verdicts, ...second.verdicts });
  expect(merged.exitCode).toBe(1);

  const failing = first.exitCode ? 1 : 2;
  rmSync(join(project.root, `.vitest-reports/blob-${failing}-2.json`));
  const partial = await project.vitest(['run', '--merge-reports']);
  expect(partial.faults).toEqual([`It is incomplete: shard ${failing}/2 is missing.`]);
  expect(partial.exitCode).toBe(1);
});

test('watch mode runs a spec again when it is edited', async () => {
  const project = projectWith({ 'a.dpc.yaml': absenceSpec('A', { edited: 'nothing' }) });
  const watcher = project.start(['watch']);
  onTestFinished(() => void watcher.kill());
  const verdict = () =>
    expect.poll(() => project.results().cases?.[0]?.verdict, { timeout: 120_000 });
  await verdict().toBe('enforced');
  writeFileSync(join(project.root, 'a.dpc.yaml'), absenceSpec('A', { edited: 'getSerial' }));
  await verdict().toBe('mismatch');
});

test('each broken spec fails alone, at its line', async () => {
  const { exitCode, output, cases } = await projectWith({
    'api.dpc.yaml': SERIAL_SPEC.replace('getSerial', 'getSerail'),
    'format.dpc.yaml': SERIAL_SPEC.replace('dpc: 1', 'dpc: 2'),
    'good.dpc.yaml': absenceSpec('Good', { fine: 'nothing' }),
    'key.dpc.yaml': SERIAL_SPEC.replace('expect:', 'expcet:'),
    'permission.dpc.yaml': SERIAL_SPEC.replace('READ_PHONE_STATE', 'READ_PHONE'),
  }).vitest(['run']);
  expect(exitCode).toBe(1);
  expect(cases.map(({ spec, verdict, position }) => `${spec}:${position.line} ${verdict}`)).toEqual(
    [
      'api.dpc.yaml:6 error',
      'format.dpc.yaml:1 error',
      'good.dpc.yaml:5 enforced',
      'key.dpc.yaml:8 error',
      'permission.dpc.yaml:7 error',
    ],
  );
  expect(output).toMatch(/Did you mean expect\?\n ❯ key\.dpc\.yaml:8:5[^]*8\| +expcet/);
  expect(output).toMatch(/Did you mean getSerial\?\n ❯ api\.dpc\.yaml:6:5/);
});

test('what cannot run says why: no way to observe it, no hardware, no probe', async () => {
  const { cases } = await projectWith({
    'a.dpc.yaml': 'dpc: 1\ntitle: A\nrelease: 13\nunobservable: only Settings shows it\n',
    'b.dpc.yaml': `${SERIAL_SPEC}    needs: [sim]\n`,
    'c.dpc.yaml': `${SERIAL_SPEC}    probe: Mine\n`,
  }).vitest(['run']);
  expect(cases.map(({ verdict, reason }) => `${verdict}: ${reason}`)).toEqual([
    'skipped: only Settings shows it',
    'skipped: needs a device with sim',
    expect.stringMatching(/^error: .*c\.probes.Mine\.java is missing/),
  ]);
});

test('only an error is retried', async () => {
  const { cases } = await projectWith({
    'a.dpc.yaml': absenceSpec('A', { present: 'getSerial' }),
    'b.dpc.yaml': SERIAL_SPEC.replace('getSerial', 'getSerail'),
  }).vitest(['run', '--retry=2']);
  expect(cases.map(({ verdict, attempts = [] }) => [verdict, attempts.length])).toEqual([
    ['mismatch', 0],
    ['error', 2],
  ]);
});

describe('a run fails', () => {
  test.each([
    ['when its filter matches nothing', ['-t', 'zzz'], {}, /judged nothing: no case ran/],
    ['on a mistyped folder', ['--dir=none'], {}, /judged nothing/],
    ['on a bad setting', [], { DPC_TARGET: 'hots' }, /DPC_TARGET=hots/],
    ['when every case is skipped', [], { DPC_TARGET: 'host:29' }, /every case was skipped/],
    [
      'on another build than the one named',
      [],
      { DPC_FINGERPRINT: 'a/b' },
      /not the build under test/,
    ],
  ])('%s', async (_, args, env, message) => {
    const project = projectWith(FILES);
    const { exitCode, output } = await project.vitest(['run', 'one', ...args], env);
    expect(output).toMatch(message);
    expect(exitCode).toBe(1);
    expect(project.read('reports/junit.xml')).toContain('<error ');
  });
});

test('a bad option names its line in the config', async () => {
  const config =
    "import { dpc } from 'vitest-dpc';\nexport default { plugins: [dpc({\n  taget: 'host',\n})] };";
  const { exitCode, faults } = await projectWith({}, { 'vitest.config.mjs': config }).vitest([
    'run',
  ]);
  expect(exitCode).toBe(1);
  expect(faults.join()).toMatch(/vitest.config.mjs:3: .*Unknown key "taget". Did you mean target/);
});
