import { createProbeStore, type ProbeStore } from '../generate/probe-store.js';
import { judge } from '../judge/judge.js';
import type { App } from '../model/app.js';
import { messageOf } from '../model/errors.js';
import { projectPath } from '../model/project-path.js';
import { readSpecFile } from '../model/spec-file.js';
import type { Spec } from '../model/spec.js';
import type { Judgement } from '../model/verdict.js';
import { planSpec } from '../run/plan.js';
import { modelOf, type Settings } from '../run/settings.js';
import { withProbe } from '../run/with-probe.js';
import { whyUnable } from '../targets/abilities.js';
import { HOST_ABILITIES } from '../targets/host/abilities.js';
import type { SwitchedRun } from '../targets/host/lasting-jvm.js';
import { trialOf, type HostLease } from '../targets/host/machine.js';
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

export function judgeRun(
  candidate: Candidate,
  trial: SwitchedRun,
  control?: SwitchedRun,
): Judgement {
  return judge(candidate.question, trial.outcome, control?.outcome);
}

async function candidatesOf(
  specFile: string,
  probes: ProbeStore,
  { root, target, probeTimeout }: Settings,
): Promise<Found[]> {
  const file = await readSpecFile(specFile);
  const { sdk, cases } = await planSpec(file);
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
