import type { SpecFile } from '../files/spec-file.js';
import type { CaseDetails } from '../generate/request.js';
import { judge } from '../judge/judge.js';
import { isCompleted } from '../model/expect/doubt.js';
import { usualSeedOf } from '../model/experiment/catalogue.js';
import type { CompiledProbe } from '../model/experiment/trial.js';
import { describeObservation } from '../model/result/describe.js';
import type { Case } from '../model/spec/spec.js';
import { createHostTarget, type HostTarget } from '../targets/host/host-target.js';
import { verdictWithoutRun } from './applicability.js';
import { planEachCase } from './plan.js';
import { questionOf } from './question.js';

/**
 * Runs the controls of probes that are being generated. It has a host of its own, since a probe
 * must not be fitted to the build under test.
 */
export class Rehearsal {
  #host?: HostTarget;

  constructor(private readonly timeoutMs: number) {}

  /** For the generator: says how the case's control failed with a probe, if it did. */
  controlOf(file: SpecFile, written: Case): CaseDetails['runControl'] {
    return (probe) => this.#run(file, written, probe);
  }

  async close(): Promise<void> {
    await this.#host?.close();
  }

  async #run(file: SpecFile, written: Case, probe: CompiledProbe): Promise<string | undefined> {
    const { sdk, cases } = await planEachCase(file);
    const planned = cases.filter((one) => 'written' in one).find((one) => one.written === written);
    // The stock build cannot try a method that only the user's jars have.
    if (!planned) return undefined;
    // The probes of its actions may not have been written yet.
    if (planned.actionCalls.length > 0) return undefined;
    const app = written.expect.allowed ? planned.app : planned.control;
    if (!app || written.expect.sameAs) return undefined;
    const [rig] = await (this.#host ??= createHostTarget({})).rigsFor(sdk.release.apiLevel);
    if (verdictWithoutRun(file.data, planned, rig!, undefined)) return undefined;

    const question = questionOf(sdk, planned);
    const lease = await rig!.lease();
    const { outcome } = await lease
      .runTrial({ app, probe, awaitsCallback: question.byCallback, timeoutMs: this.timeoutMs })
      .finally(() => lease.release());
    const { verdict, reason } = judge({ ...question, expect: { allowed: true } }, outcome);
    if (verdict === 'enforced' || verdict === 'skipped') return undefined;
    const { expect, seed, effect, call } = written;
    const mayOnlyReturn = expect.throws && !(seed ?? effect ?? usualSeedOf(call));
    if (mayOnlyReturn && outcome.kind === 'observed' && isCompleted(outcome)) return undefined;
    const got =
      outcome.kind === 'observed' ? `it ${describeObservation(outcome.observation)}` : reason;
    return `The control must succeed, and on the host it did not: ${got}`;
  }
}
