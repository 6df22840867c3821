import { describe, expect, test } from 'vitest';
import { outcomeOf } from '../../../src/targets/host/outcome.js';
import type { Result, TraceEvent } from '../../../src/targets/host/protocol.js';

const observation = { reached: true, returned: null, callbacks: [], effects: [] };
const byApp = (kind: TraceEvent['kind'], name: string) => ({ kind, name, byApp: true });
const byService = (kind: TraceEvent['kind'], name: string) => ({ kind, name, byApp: false });
const REAL = byApp('DECIDED_BY', 'ClipboardService#getPrimaryClip');

function sort(trace: TraceEvent[], more: Partial<Result> = {}) {
  const report = { observation, notes: [] };
  return outcomeOf(
    {
      type: 'result',
      report,
      trace,
      turns: [],
      faults: [],
      notes: [],
      actions: [],
      loadedOverlays: [],
      ...more,
    },
    {},
  );
}

describe('outcomeOf', () => {
  test('names the service that answered, and notes the inputs that it read', () => {
    const trace = [
      byApp('PREPARED_BY', 'Other#get'),
      REAL,
      byService('SCRIPTED', 'window focus'),
      byService('FLAG', 'a.b=true'),
      byService('DEFAULT', 'AutofillManagerInternal#isAugmentedAutofillServiceForUser'),
    ];
    expect(sort(trace)).toMatchObject({
      kind: 'observed',
      decidedBy: [REAL.name],
      notes: ['scripted inputs: window focus', "feature flags, at the jar's values: a.b=true"],
    });
  });

  test("credits a getter's answer to the service that made its receiver", () => {
    expect(sort([byApp('PREPARED_BY', 'Maker#make')])).toMatchObject({
      decidedBy: ['Maker#make', "the framework library in the app's process"],
    });
  });

  test.each([
    byApp('DEFAULT', 'IWifiManager#getScanResults'),
    byApp('SCRIPTED', 'IPowerManager#isInteractive'),
    byApp('ABSENT', 'provider media'),
    byApp('DEFAULT', 'IPowerManager#acquireWakeLock'),
    byService('DEFAULT', 'GsmCdmaPhone#getImei'),
  ])('needs a device for $name, even beside a real service', (event) => {
    expect(sort([REAL, event])).toMatchObject({
      kind: 'skipped',
      skip: 'needs-device',
      isPartlyMadeUp: true,
      reason: expect.stringMatching(`^needs a device: .*${event.name}`),
    });
  });

  test('lets the activity manager sample memory in the middle of a trial', () => {
    expect(sort([REAL, byService('DEFAULT', 'Debug#getPss')]).kind).toBe('observed');
  });

  test('lets a service save its own files while the clock runs ahead, and no app', () => {
    const saving = [
      'Linux#fchmod',
      'FileDescriptor#getInt$',
      'VerityUtils#enableFsverityForFdNative',
    ];
    expect(sort([REAL, ...saving.map((name) => byService('DEFAULT', name))]).kind).toBe('observed');
    expect(sort([REAL, byApp('DEFAULT', 'Linux#fchmod')]).kind).toBe('skipped');
  });

  test('lets an app write a log only beside a real answer', () => {
    const log = byApp('DEFAULT', 'EventLog#writeEvent');
    expect(sort([REAL, log]).kind).toBe('observed');
    expect(sort([log]).kind).toBe('skipped');
  });

  test.each(['DEFAULT', 'ABSENT'] as const)(
    'is an error if a service met an unreviewed %s',
    (kind) => {
      expect(sort([REAL, byService(kind, 'INew#isAllowed')])).toMatchObject({
        kind: 'error',
        reason: expect.stringContaining('INew#isAllowed'),
      });
    },
  );

  test('is an error after a fault, whatever the app saw', () => {
    expect(sort([REAL], { faults: ['a thread crashed'] })).toMatchObject({
      kind: 'error',
      reason: 'a thread crashed',
    });
    expect(sort([REAL], { report: undefined }).kind).toBe('error');
  });

  test('a stand-in excuses a crash of the app, and none of the system', () => {
    const trace = [REAL, byApp('DEFAULT', 'IWifiManager#getScanResults')];
    const faults = ['a thread crashed'];
    expect(sort(trace, { faults }).kind).toBe('skipped');
    expect(sort(trace, { faults, hasSystemCrashed: true })).toMatchObject({
      kind: 'error',
      seen: { observation },
    });
  });

  test('skips a withdrawn API only where the library gave null by itself', () => {
    const flag = byService('FLAG', 'com.android.internal.telephony.flags.cleanupCdma=true');
    const report = { observation: { ...observation, returned: 'A1000049' }, notes: [] };
    expect(sort([flag])).toMatchObject({
      kind: 'skipped',
      reason: expect.stringMatching(/withdrawn/),
    });
    expect(sort([flag], { report }).kind).toBe('observed');
    expect(sort([flag, REAL]).kind).toBe('observed');
  });

  test('skips an API that the release lacks', () => {
    expect(
      sort([], { report: { observation, notes: [], missingApi: 'android/a/B' } }),
    ).toMatchObject({
      kind: 'skipped',
      reason: 'this release lacks android.a.B',
    });
  });
});
