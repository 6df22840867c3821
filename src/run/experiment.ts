import { judge } from '../judge/judge.js';
import type { App } from '../model/app.js';
import type { AppRun } from '../model/results.js';
import type { CompiledProbe } from '../model/trial.js';
import type { Judgement } from '../model/verdict.js';
import type { ApiMethod, Sdk } from '../sdk/api.js';
import { takesCallback } from '../sdk/resolve-call.js';
import type { Lease } from '../targets/target.js';
import { returnsVoid, type PlannedCase } from './plan.js';

export interface Experiment {
  sdk: Sdk;
  planned: PlannedCase;
  method: ApiMethod;
  probe: CompiledProbe;
  timeoutMs: number;
}

/** Runs the probe as the restricted app and as the control, and has the two judged. */
export async function runExperiment(
  lease: Lease,
  { sdk, planned, method, probe, timeoutMs }: Experiment,
): Promise<Judgement & { trial: AppRun; control?: AppRun }> {
  const byCallback = takesCallback(sdk, method);
  const run = async (app: App): Promise<AppRun> => ({
    app,
    outcome: await lease.run({ app, probe, awaitsCallback: byCallback, timeoutMs }),
  });
  const trial = await run(planned.app);
  const control =
    planned.control && trial.outcome.kind === 'observed' ? await run(planned.control) : undefined;
  const { call, expect, seed, effect } = planned.written;
  const question = { call, expect, seed, effect, byCallback, returnsVoid: returnsVoid(method) };
  return { ...judge(question, trial.outcome, control?.outcome), trial, control };
}
