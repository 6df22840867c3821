import { createProbeStore, type ProbeStore } from '../generate/probe-store.js';
import type { Question } from '../judge/evidence.js';
import { judge } from '../judge/judge.js';
import type { App } from '../model/app.js';
import { whyDeviceOnly } from '../model/device-only.js';
import { messageOf } from '../model/errors.js';
import { projectPath } from '../model/project-path.js';
import { readSpecFile } from '../model/spec-file.js';
import type { Spec } from '../model/spec.js';
import type { Trial } from '../model/trial.js';
import type { Judgement } from '../model/verdict.js';
import { questionOf } from '../run/experiment.js';
import { planSpec } from '../run/plan.js';
import { modelOf, type Settings } from '../run/settings.js';
import { withProbe } from '../run/with-probe.js';
import { lacks } from '../targets/host/host-target.js';
import type { HostLease, SwitchedRun } from '../targets/host/machine.js';
import type { Turn } from '../targets/host/protocol.js';
import type { VerifiedCase } from './report.js';

/** A restricting case that the host may be able to judge. */
export interface Candidate extends Trial {
  spec: string;
  name: string;
  promise: Spec;
  /** Of the spec's own release. */
  apiLevel: number;
  control?: App;
  question: Question;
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

export function runApp(
  lease: HostLease,
  { probe, awaitsCallback, timeoutMs, watchesInstall }: Candidate,
  app: App,
  forced: Turn[] = [],
): Promise<SwitchedRun> {
  return lease.runSwitched({ app, probe, awaitsCallback, timeoutMs }, { forced, watchesInstall });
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
    const { written, app, control } = planned;
    const { name, call, expect, needs = [] } = written;
    if (expect.allowed || expect.absent || lacks(needs) || whyDeviceOnly(written)) continue;
    const heading = { spec: projectPath(root, specFile), name };
    try {
      const probed = await withProbe(probes, file, sdk, planned);
      found.push({
        ...heading,
        promise: file.data,
        apiLevel: sdk.release.apiLevel,
        app,
        control,
        probe: probed.probe,
        awaitsCallback: probed.byCallback,
        timeoutMs: probeTimeout,
        question: questionOf(probed),
        watchesInstall: expect.installFails ?? false,
      });
    } catch (error) {
      found.push({ ...heading, call, target, verdict: 'error', reason: messageOf(error) });
    }
  }
  return found;
}
