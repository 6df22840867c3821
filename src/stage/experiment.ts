import { DpcError } from '../common/errors.js';
import { ANY_APPS_CALL } from '../compile/cases/installs.js';
import { methodOf } from '../compile/faults.js';
import type { SetUp } from '../compile/proposals/propose.js';
import { fullPermissionName, shortPermissionName } from '../model/names/permission.js';
import { STATUS, type Judgement } from '../model/result/verdict.js';
import { PERMISSION_LISTS, type AppSpec } from '../model/spec/app.js';
import type { Case, Proof } from '../model/spec/spec.js';
import { loadSdk } from '../sdk/load.js';
import { requireRelease } from '../sdk/releases.js';
import type { Lab } from './lab.js';

/** What the host made of a case. */
export type Finding =
  /** It is enforced, and was seen to fail where the change is missing. */
  | { kind: 'proven'; proof: Proof }
  /** It is enforced, and only a weakened check is left to show that it can fail. */
  | { kind: 'enforced' }
  | { kind: 'idle' | 'red' | 'unsound' | 'needs-device'; reason: string };

/** Without this, a host that does not start would look like pages that give no case. */
export async function requireWorking(lab: Lab, release: number): Promise<void> {
  const { verdict, reason } = await lab.run(release, {
    name: '',
    call: ANY_APPS_CALL,
    expect: { allowed: true },
  });
  if (verdict === 'enforced') return;
  throw new DpcError('HOST_FAILED', `The host cannot run Android ${release}: ${reason}`);
}

/** Runs a case on its release, and then where the page's change is not yet made. */
export async function tryCase(lab: Lab, release: number, setUp: SetUp): Promise<Finding> {
  const { written, isNew, isAtBoundary } = setUp;
  const { verdict, reason } = await lab.run(release, written);
  if (verdict === 'skipped') return { kind: 'needs-device', reason };
  if (verdict !== 'enforced')
    return { kind: isRed({ verdict, reason }) ? 'red' : 'unsound', reason };

  // Only a leak counts: a refusal in another form, or a failed control, may have any cause.
  const shows = (other: Judgement): boolean =>
    written.expect.allowed ? isRed(other) : other.verdict === 'violated';
  const earlier = lab.runs(release - 1) ? await asOf(release - 1, written) : undefined;
  const before = earlier && (await lab.run(release - 1, earlier.written));
  if (before && shows(before)) return { kind: 'proven', proof: 'earlier-release' };
  if (before?.verdict === 'enforced') {
    return { kind: 'idle', reason: `Android ${release - 1} passes it too` };
  }
  if (before?.verdict === 'error' && !earlier?.lacksRule) {
    return {
      kind: 'unsound',
      reason: `it could not run on Android ${release - 1}: ${before.reason}`,
    };
  }
  if (isAtBoundary && shows(await lab.run(release, belowTarget(written)))) {
    return { kind: 'proven', proof: 'lower-target' };
  }
  // Any rule has a check to weaken, so that counts only for a rule that is known to be new.
  const isKnownNew = earlier && before?.verdict !== 'skipped' ? earlier.lacksRule : isNew;
  if (isKnownNew && !written.expect.allowed) return { kind: 'enforced' };
  return { kind: 'idle', reason: 'nothing shows that it tests what changed in this release' };
}

/** Settles each finding that is only `enforced`, all in one boot of the host. */
export async function settle(
  lab: Lab,
  release: number,
  tried: { written: Case; finding: Finding }[],
): Promise<void> {
  const open = tried.filter(({ finding }) => finding.kind === 'enforced');
  const ways = await lab.verify(
    release,
    open.map(({ written }) => written),
  );
  open.forEach((one, index) => {
    const way = ways[index];
    one.finding = way
      ? { kind: 'proven', proof: way === 'earlier' ? 'earlier-release' : 'weakened-check' }
      : { kind: 'idle', reason: 'it passes with each check weakened that was tried' };
  });
}

/**
 * The case without the permissions that an earlier release lacks, and whether that release lacks the
 * method or what the control adds.
 */
async function asOf(
  release: number,
  written: Case,
): Promise<{ written: Case; lacksRule: boolean }> {
  const sdk = await loadSdk(requireRelease(release));
  const has = (name: string): boolean =>
    shortPermissionName(name).includes('.') || sdk.permissions.has(fullPermissionName(name));
  const strip = (app: AppSpec | undefined): AppSpec | undefined =>
    app && {
      ...app,
      ...Object.fromEntries(
        PERMISSION_LISTS.flatMap((list) => (app[list] ? [[list, app[list].filter(has)]] : [])),
      ),
    };
  const { app, control, call } = written;
  const added = control?.granted?.filter((name) => !app?.granted?.includes(name)) ?? [];
  return {
    written: { ...written, app: strip(app), control: strip(control) },
    lacksRule: !added.every(has) || !methodOf(sdk, call),
  };
}

function isRed({ verdict }: Judgement): boolean {
  return STATUS[verdict] === 'failure';
}

function belowTarget(written: Case): Case {
  return { ...written, app: { ...written.app, targetSdk: written.app!.targetSdk! - 1 } };
}
