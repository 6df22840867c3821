import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fetchFramework, requireRelease } from '../../src/sdk/releases.js';
import { projectWith } from '../support/project.js';
import { SERIAL_SPEC } from '../support/specs.js';
import { writeWeakenedOverlay } from '../support/weaken.js';

const SPEC = `${SERIAL_SPEC}  - name: clipboard
    call: android.content.ClipboardManager#getPrimaryClip()
    app: { state: background }
    expect: { withheld: true }
    control: { state: foreground }
  - name: iccid
    call: android.telephony.SubscriptionInfo#getIccId()
    app: { granted: [READ_PHONE_STATE] }
    expect: { withheld: true }
    control: { granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE] }
`;

test('a finding is new, accepted and fixed, and a diff shows what a release hid', async () => {
  const project = projectWith({ 'a.dpc.yaml': SPEC });
  const run = async (env = {}) => {
    const { exitCode, cases } = await project.vitest(['run'], env);
    const standings = cases.filter(({ standing }) => standing);
    return [exitCode, ...standings.map(({ name, standing }) => `${name} ${standing}`)];
  };
  const accept = async (reason) => (await project.dpc(['baseline', '--reason', reason])).stdout;
  const DPC_OVERLAY = join(project.root, 'weak.jar');
  const framework = await fetchFramework(requireRelease(10));
  const weaken = (method, returns, output) =>
    writeWeakenedOverlay({ framework, method, returns, output });
  await weaken(
    'com.android.server.clipboard.ClipboardService#clipboardAccessAllowed',
    true,
    DPC_OVERLAY,
  );

  expect(await run()).toEqual([1, 'iccid new']);
  expect(await accept('as in AOSP')).toMatch(/^accepted +a.dpc.yaml: iccid/);
  expect(await run({ DPC_OVERLAY })).toEqual([1, 'clipboard new', 'iccid known']);
  expect(await accept('for the demo')).toMatch(/^accepted +a.dpc.yaml: clipboard.*\nWrote/);
  expect(await run({ DPC_OVERLAY: '' })).toEqual([1]);
  const mended = join(project.root, 'mended.jar');
  await weaken('com.android.server.clipboard.ClipboardService#onCleanupUser', undefined, mended);
  expect(await run({ DPC_OVERLAY: mended })).toEqual([0, 'clipboard fixed', 'iccid known']);
  expect(project.read('reports/junit.xml')).toMatch(
    /<skipped message="violated, known.*as in AOSP/,
  );

  await project.vitest(['run'], { DPC_TARGET: 'host:30', DPC_REPORTS: 'eleven' });
  const forward = await project.dpc(['diff', 'reports', 'eleven']);
  expect(forward.stdout).toMatch(
    /0 more exposed\n1 less exposed\n.*iccid\n.*\n.*"89\d+"\n.*returned ""/,
  );
  const back = await project.dpc(['diff', 'eleven', 'reports']);
  expect([forward.exitCode, back.exitCode]).toEqual([0, 1]);
});
