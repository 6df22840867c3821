import { messageOf } from '../common/errors.js';
import { projectPath } from '../files/project-path.js';
import { readSpecFile } from '../files/spec-file.js';
import { createProbeStore, type ProbeStore } from '../generate/probe-store.js';
import { withComparison } from '../judge/compare.js';
import { judge } from '../judge/judge.js';
import { isCompleted } from '../model/expect/doubt.js';
import { kindOf } from '../model/expect/expectation.js';
import type { Outcome } from '../model/result/outcome.js';
import type { Judgement } from '../model/result/verdict.js';
import type { App } from '../model/spec/app.js';
import type { Spec } from '../model/spec/spec.js';
import { ownJarsOf } from '../run/open-target.js';
import { planSpec } from '../run/plan.js';
import { modelOf, type Settings } from '../run/settings.js';
import { withProbe } from '../run/with-probe.js';
import { whyUnable } from '../targets/abilities.js';
import { HOST_ABILITIES } from '../targets/host/abilities.js';
import type { SwitchedRun } from '../targets/host/lasting-jvm.js';
import { trialOf, type HostLease } from '../targets/host/lane.js';
import type { Turn } from '../targets/host/protocol.js';
import type { Experiment } from '../targets/target.js';
import type { VerifiedCase } from './report.js';

/** A restricting case that the host may be able to judge. */
export interface Candidate extends Experiment {
  name: string;
  promise: Spec;
  /** Of the spec's own release. */
  apiLevel: number;
  /** Whether the branches to record and force are the install's, and not the probe's. */
  watchesInstall: boolean;
}

/** A case without a probe has its result already. */
type Found = Candidate | VerifiedCase;

/** In the order of the specs and their cases. Missing probes are generated, as in a run. */
export async function findCandidates(paths: string[], settings: Settings): Promise<Found[]> {
  const probes = createProbeStore({ model: modelOf(settings), frozen: settings.frozen });
  try {
    return (await Promise.all(paths.map((path) => candidatesOf(path, probes, settings)))).flat();
  } finally {
    await probes.close();
  }
}

/** Runs the restricted app or, given the control, that. */
export function runApp(
  lease: HostLease,
  candidate: Candidate,
  { control, forced = [] }: { control?: App; forced?: Turn[] } = {},
): Promise<SwitchedRun> {
  // The search compares the app's branches with the control's, so both make one call.
  const trial = { ...trialOf(candidate, control), insists: false };
  return lease.runTrial(trial, { forced, watchesInstall: candidate.watchesInstall });
}

/** The verdict on a case that compares two apps, with these branches forced for both. */
export async function judgePair(
  lease: HostLease,
  candidate: Candidate,
  forced: Turn[] = [],
): Promise<Judgement> {
  const { question, control } = candidate;
  const run = async (who: 'app' | 'other'): Promise<Outcome> =>
    (await runApp(lease, candidate, { forced, ...(who === 'other' && { control }) })).outcome;
  const [trial, other] = [await run('app'), await run('other')];
  return judge(question, await withComparison(question, trial, other, run), other);
}

export function isComparison({ question }: Candidate): boolean {
  return kindOf(question.expect)[0].sight === 'comparison';
}

/**
 * Why a run shows that the case can fail, if it does. Breaking Android can cause any red but a leak.
 * Where the control has nothing to show either, to return as that does is all that there is to get.
 */
export function whyRed(
  { question }: Candidate,
  { outcome }: SwitchedRun,
  control?: SwitchedRun,
): string | undefined {
  const { verdict, reason } = judge(question, outcome, control?.outcome);
  if (verdict === 'violated') return reason;
  if (verdict !== 'mismatch' || outcome.kind !== 'observed' || !isCompleted(outcome))
    return undefined;
  const asData = judge({ ...question, expect: { withheld: true } }, outcome, control?.outcome);
  return asData.verdict === 'inconclusive' ? reason : undefined;
}

async function candidatesOf(
  specFile: string,
  probes: ProbeStore,
  settings: Settings,
): Promise<Found[]> {
  const { root, target, probeTimeout } = settings;
  const file = await readSpecFile(specFile);
  const { sdk, cases } = await planSpec(file, ownJarsOf(settings));
  const found: Found[] = [];
  for (const planned of cases) {
    const { name, call, expect } = planned.written;
    if (expect.allowed || expect.absent || whyUnable(planned.written, HOST_ABILITIES)) continue;
    const heading = { spec: projectPath(root, specFile), name };
    try {
      const probed = await withProbe(probes, file, sdk, planned);
      found.push({
        ...heading,
        ...probed,
        promise: file.data,
        apiLevel: sdk.release.apiLevel,
        timeoutMs: probeTimeout,
        watchesInstall: expect.installFails ?? false,
      });
    } catch (error) {
      found.push({ ...heading, call, target, verdict: 'error', reason: messageOf(error) });
    }
  }
  return found;
}
