import { createProbeStore, type ProbeStore } from '../generate/probe-store.js';
import type { Question } from '../judge/evidence.js';
import { judge } from '../judge/judge.js';
import type { App } from '../model/app.js';
import { whyDeviceOnly } from '../model/device-only.js';
import { projectPath } from '../model/project-path.js';
import { readSpecFile } from '../model/spec-file.js';
import type { Spec } from '../model/spec.js';
import type { Trial } from '../model/trial.js';
import type { Judgement } from '../model/verdict.js';
import { planSpec, returnsVoid } from '../run/plan.js';
import type { Settings } from '../run/settings.js';
import { takesCallback } from '../sdk/resolve-call.js';
import type { HostLease, SwitchedRun } from '../targets/host/machine.js';
import type { Turn } from '../targets/host/protocol.js';

/** A restricting case that the host may be able to judge. */
export interface Candidate extends Trial {
  spec: string;
  name: string;
  promise: Spec;
  /** Of the spec's own release. */
  apiLevel: number;
  control?: App;
  question: Question;
}

/** In the order of the specs and their cases. Missing probes are generated, as in a run. */
export async function findCandidates(paths: string[], settings: Settings): Promise<Candidate[]> {
  const { model: name, baseUrl, apiKey, frozen } = settings;
  const probes = createProbeStore({ model: name ? { name, baseUrl, apiKey } : undefined, frozen });
  try {
    return (await Promise.all(paths.map((path) => candidatesOf(path, probes, settings)))).flat();
  } finally {
    await probes.close();
  }
}

export function runApp(
  lease: HostLease,
  { probe, awaitsCallback, timeoutMs, question }: Candidate,
  app: App,
  forced: Turn[] = [],
): Promise<SwitchedRun> {
  const watchesInstall = question.expect.installFails ?? false;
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
  { root, probeTimeout }: Settings,
): Promise<Candidate[]> {
  const file = await readSpecFile(specFile);
  const { sdk, cases } = await planSpec(file);
  const found: Candidate[] = [];
  for (const { written, method, app, control } of cases) {
    const { name, call, expect, seed, effect, needs = [], probe: authored } = written;
    if (!method || expect.allowed || expect.absent) continue;
    if (needs.length > 0 || whyDeviceOnly(written)) continue;
    const byCallback = takesCallback(sdk, method);
    found.push({
      spec: projectPath(root, specFile),
      name,
      promise: file.data,
      apiLevel: sdk.release.apiLevel,
      app,
      control,
      probe: await probes.provide({ specFile, sdk, call, args: Object.keys(app.args), authored }),
      awaitsCallback: byCallback,
      timeoutMs: probeTimeout,
      question: { call, expect, seed, effect, byCallback, returnsVoid: returnsVoid(method) },
    });
  }
  return found;
}
