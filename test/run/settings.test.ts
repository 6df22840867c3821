import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { resolveSettings } from '../../src/run/settings.js';

const ROOT = resolve('project');

test('a variable overrides its option, unless it is empty', () => {
  const env = { DPC_TARGET: 'host:30', DPC_REPORTS: '', DPC_FROZEN: '0' };
  expect(
    resolveSettings({ target: 'host:33', reports: 'out', frozen: true }, ROOT, env),
  ).toMatchObject({
    target: 'host:30',
    reports: resolve(ROOT, 'out'),
    frozen: false,
  });
});

test('overlays are a list', () => {
  const { overlay } = resolveSettings({}, ROOT, { DPC_OVERLAY: 'a.jar,b c.jar' });
  expect(overlay).toEqual([resolve(ROOT, 'a.jar'), resolve(ROOT, 'b c.jar')]);
});

test('a fixture may name its device', () => {
  const { fixtures } = resolveSettings({}, ROOT, { DPC_FIXTURES: 'english, sim@10.0.0.7:5555' });
  expect(fixtures).toEqual(['english', 'sim@10.0.0.7:5555']);
});

test.each([
  [{}, { DPC_OVERLAY: '' }, /DPC_OVERLAY=: .*empty/],
  [{}, { DPC_OVERLAY: 'a.jar,' }, /DPC_OVERLAY=a.jar,: .*empty/],
  [{ framework: 'a.jar' }, { DPC_FRAMEWORK: '' }, /DPC_FRAMEWORK=: .*empty/],
  [{}, { DPC_FINGERPRINT: ' ' }, /DPC_FINGERPRINT= : .*empty/],
  [{ overlay: [''] }, {}, /overlay.*empty/],
  ...[
    'DPC_OVERLAYS',
    'DPC_OVRELAY',
    'DCP_OVERLAY',
    'dpc_overlay',
    'DPCOVERLAY',
    'DPC_OVERLAY_JAR',
  ].map((name) => [{}, { [name]: 'a.jar' }, /Did you mean DPC_OVERLAY\?/]),
  [{}, { DPC_FIXTURES: 'sim@' }, /DPC_FIXTURES=sim@: .*sim@SERIAL/],
  [{}, { DPC_TARGET: 'adb:' }, /DPC_TARGET=adb:: .*serials/],
  [{}, { DPC_ADB_SERVERS: 'a:5037, lab' }, /DPC_ADB_SERVERS=a:5037, lab: .*host:port/],
  [{ overlay: 'a.jar' }, { DPC_TARGET: 'adb' }, /A device runs its own build/],
  [{}, { DPC_TARGET: 'hots' }, /DPC_TARGET=hots: .*such as host:33/],
  [{}, { DPC_FROZEN: 'maybe' }, /DPC_FROZEN=maybe: .*true or false/],
  [{ overlays: ['a.jar'] }, {}, /Unknown key "overlays". Did you mean overlay\?/],
])('a bad setting is named: %j %j', (options, env, message) => {
  expect(() => resolveSettings(options, ROOT, env)).toThrow(message);
});

test("other people's variables are no near miss", () => {
  const env = {
    VPC_TARGET: 'a',
    GRPC_TARGET: 'a',
    DC_MODE: 'a',
    DPC_TOKEN: 'a',
    DPC_TEST_MODEL: 'a',
    DPC_CACHE: 'a',
  };
  expect(resolveSettings({}, ROOT, env).target).toBe('host');
});
