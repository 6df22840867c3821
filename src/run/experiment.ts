import { withComparison } from '../judge/compare.js';
import { gainsOf } from '../judge/gains.js';
import { judge } from '../judge/judge.js';
import { withReplanting } from '../judge/replant.js';
import { seenIn, type Observed, type Outcome } from '../model/result/outcome.js';
import { hasLeakedSeed, type AppRun, type CaseResult } from '../model/result/results.js';
import type { Judgement } from '../model/result/verdict.js';
import type { App } from '../model/spec/app.js';
import type { Experiment, Lease } from '../targets/target.js';

export type CaseRun = Judgement & Pick<CaseResult, 'trial' | 'control' | 'attachments'>;

/** Runs the probe as the restricted app and as the control, and has the two judged. */
export async function runExperiment(lease: Lease, experiment: Experiment): Promise<CaseRun> {
  const run = await runOnce(lease, experiment);
  // Cases that disrupt share a system, so a fault or an empty answer may be an earlier one's doing.
  const isRefused =
    run.verdict === 'enforced' && Boolean(seenIn(run.trial!.outcome)?.observation.thrown);
  const isSettled = isRefused || run.skip === 'not-in-build' || hasLeakedSeed(run);
  if (isSettled || !experiment.written.disrupts) return run;
  return (await lease.renew?.()) ? runOnce(lease, experiment) : run;
}

async function runOnce(lease: Lease, experiment: Experiment): Promise<CaseRun> {
  const { question, caveat } = experiment;
  let replanting: Promise<Outcome> | Outcome | undefined;
  const replant = (outcome: Outcome): Promise<Outcome> | Outcome =>
    (replanting ??= lease.replant
      ? withReplanting(question, outcome, (planting) => lease.replant!(experiment, planting))
      : outcome);
  const {
    trial: first,
    control,
    attachments,
  } = await lease.run(experiment, (early) => void replant(early));
  const replanted = await replant(first);
  const trial = lease.rerun
    ? await withComparison(question, replanted, control, (who) =>
        lease.rerun!(experiment, who === 'other' ? experiment.control : undefined),
      )
    : replanted;
  const redact = (run: Observed): Observed =>
    lease.redact(caveat ? { ...run, notes: [...run.notes, caveat] } : run, question);
  const judged = judge(question, trial, control, redact);

  const record = (app: App, outcome: Outcome, isLeak = false): AppRun => {
    const run =
      outcome.kind === 'observed' ? outcome : isLeak && noted(outcome.seen, outcome.reason);
    if (run) return { app, outcome: redact(run), gains: gainsOf(question, run) };
    const { kind, reason, skip } = outcome as Exclude<Outcome, Observed>;
    return { app, outcome: { kind, reason, skip } };
  };
  return {
    ...judged,
    trial: record(experiment.app, trial, judged.verdict === 'violated'),
    control: control && record(experiment.control!, control),
    attachments,
  };
}

/** A leak is shown as it was seen, with what else went wrong. */
function noted(seen: Observed | undefined, trouble: string): Observed | undefined {
  return seen && { ...seen, notes: [...seen.notes, `but for the leak: ${trouble}`] };
}
