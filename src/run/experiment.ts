import type { Question } from '../judge/evidence.js';
import { judge } from '../judge/judge.js';
import type { App } from '../model/app.js';
import type { AppRun } from '../model/results.js';
import type { Outcome } from '../model/trial.js';
import type { Judgement } from '../model/verdict.js';
import type { BundleCase } from '../targets/harness/bundle.js';
import type { CaseLease, CaseRun, Lease } from '../targets/target.js';

export interface Experiment extends BundleCase {
  /** From the project's root. */
  spec: string;
  timeoutMs: number;
}

/** What a build's controls got so far in this run. Cases of one spec often share a control. */
export type Controls = Map<string, AppRun>;

/** Runs the probe as the restricted app and as the control, and has the two judged. */
export async function runExperiment(
  lease: Lease | CaseLease,
  experiment: Experiment,
  controls: Controls = new Map(),
): Promise<CaseRun> {
  const { spec, written, probe, byCallback, timeoutMs } = experiment;
  const judgeBoth = (trial: Outcome, control?: Outcome): Judgement =>
    judge(questionOf(experiment), trial, control);
  if ('runCase' in lease) {
    const { app, control } = experiment;
    return lease.runCase({ spec, name: written.name, app, control, judge: judgeBoth });
  }
  const run = async (app: App): Promise<AppRun> => ({
    app,
    outcome: await lease.run({ app, probe, awaitsCallback: byCallback, timeoutMs }),
  });
  const runControl = async (app: App): Promise<AppRun> => {
    const key = JSON.stringify([spec, probe.classes, probe.className, app]);
    const control = controls.get(key) ?? (await run(app));
    if (control.outcome.kind === 'observed') controls.set(key, control);
    return control;
  };
  const trial = await run(experiment.app);
  const control =
    experiment.control && trial.outcome.kind === 'observed'
      ? await runControl(experiment.control)
      : undefined;
  return { ...judgeBoth(trial.outcome, control?.outcome), trial, control };
}

export function questionOf({ written, byCallback, returnsVoid }: BundleCase): Question {
  const { call, expect, seed, effect } = written;
  return { call, expect, seed, effect, byCallback, returnsVoid };
}
