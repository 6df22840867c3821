import { DpcError } from '../common/errors.js';
import { ownJarsOf } from '../run/open-target.js';
import type { Settings } from '../run/settings.js';
import type { Sdk } from '../sdk/api.js';
import { loadSdk, loadWholeSdk } from '../sdk/load.js';
import type { Release } from '../sdk/releases.js';
import { withLab, type Lab } from '../stage/lab.js';
import { describeBuild } from '../targets/host/describe-build.js';
import { readInputs } from '../targets/host/host-build.js';
import { Jvm } from '../targets/host/jvm.js';
import { showProgress } from '../toolchain/progress.js';
import { Reach } from './reach.js';
import { ownRequirements, stockRequirements, type Requirement } from './requirements.js';
import { getsThrough, search, type Found } from './search.js';
import { isGrantable } from './set-up.js';

export type Entry = Found & { requirement: Requirement };

const PROGRESS_STEP = 100;

/**
 * Turns the documented permissions into cases. Stock methods are tried on the stock jar, so that no
 * case is fitted to the build under test. Only a method that the build adds is tried on the build.
 */
export async function compileSdk(
  release: Release,
  settings: Settings,
  only: string[] = [''],
): Promise<Entry[]> {
  const whole = await loadWholeSdk(release);
  const ownJars = await ownJarsOf(settings)(release.apiLevel);
  const wanted = (all: Requirement[]): Requirement[] =>
    all.filter(({ call }) => only.some((text) => call.includes(text)));
  const stock = wanted(await stockRequirements(await loadSdk(release)));
  const own = wanted(await ownRequirements(whole, ownJars));
  const unmatched = only.find(
    (text) => ![...stock, ...own].some(({ call }) => call.includes(text)),
  );
  if (unmatched !== undefined) {
    throw new DpcError(
      'NO_CHANGES',
      `No method of Android ${release.version} that documents a permission has "${unmatched}" in its name.`,
    );
  }
  const reach = new Reach(whole.stock, await bootedInterfaces(release));
  const entries: Entry[] = [];
  const worthTrying = (requirement: Requirement): boolean => {
    const reason = whyNotTried(requirement, whole, reach);
    if (reason) entries.push({ kind: 'left-out', reason, requirement });
    return !reason;
  };
  entries.push(...(await tryAll(release, stock.filter(worthTrying))));
  entries.push(...(await tryAll(release, own.filter(worthTrying), settings)));
  return entries;
}

function whyNotTried(
  { method, needs, unknown, isOwn }: Requirement,
  sdk: Sdk,
  reach: Reach,
): string | undefined {
  if (needs.length === 0) {
    return `it names no permission of the platform's${unknown.length > 0 ? `: ${unknown.join(', ')}` : ''}`;
  }
  if (!needs.every((names) => names.some((name) => isGrantable(sdk, name)))) {
    return 'only a role gives the permission, and the host has no roles';
  }
  if (method.isProtected) return 'only a subclass can call it';
  return isOwn ? undefined : reach.whyUnreal(method);
}

async function tryAll(release: Release, all: Requirement[], named?: Settings): Promise<Entry[]> {
  if (all.length === 0) return [];
  const sdk = await loadSdk(release);
  const where = named ? 'your build' : `stock Android ${release.version}`;
  const entries: Entry[] = [];
  const searchAll = async (lab: Lab): Promise<void> => {
    for (const [index, requirement] of all.entries()) {
      if (index % PROGRESS_STEP === 0)
        showProgress(`trying method ${index + 1} of ${all.length} on ${where}`);
      const found = await search(sdk, requirement, (written) => lab.run(release.version, written));
      entries.push(...found.map((one) => ({ ...one, requirement })));
    }
  };
  await withLab(searchAll, { named, isQuick: true });
  showProgress('running the cases again, in the opposite order');
  const confirmed: Entry[] = [];
  // A case that is dropped may have cleared the way for others, so those get a new system.
  const confirmUntilDrop = async (lab: Lab): Promise<void> => {
    for (let entry = entries.pop(); entry; entry = entries.pop()) {
      confirmed.unshift(await confirm(entry, release, lab));
      if (confirmed[0] !== entry) return;
    }
  };
  while (entries.length > 0) await withLab(confirmUntilDrop, { named });
  return confirmed;
}

/** The search shares one system among all its controls, so what it saw may have rested on another's doing. */
async function confirm(entry: Entry, { version }: Release, lab: Lab): Promise<Entry> {
  if (entry.kind === 'left-out') return entry;
  const result = await lab.run(version, entry.written);
  const isSame = entry.kind === 'case' ? result.verdict === 'enforced' : getsThrough(result);
  if (isSame) return entry;
  const reason = `its verdict depends on what ran before it: ${result.reason.split('\n')[0]}`;
  return { kind: 'left-out', reason, requirement: entry.requirement };
}

async function bootedInterfaces({ apiLevel }: Release): Promise<string[]> {
  const host = await describeBuild(apiLevel, await readInputs({}));
  const jvm = await Jvm.start(host);
  await jvm.stop();
  return Object.values(jvm.interfaces);
}
