import { DpcError } from '../common/errors.js';
import type { SpecFile } from '../files/spec-file.js';
import type { ProbeOrder, ProbeStore, StoredProbe } from '../generate/probe-store.js';
import { detailsOf, detailsOfAction } from '../generate/request.js';
import { probeKeyOf } from '../model/spec/call.js';
import type { Sdk } from '../sdk/api.js';
import type { RunnableCase } from '../targets/target.js';
import type { PlannedCase } from './plan.js';
import { questionOf, secretNameOf } from './question.js';

/** A case that is to run, with its probe and what the judge must know of its API. */
export async function withProbe(
  probes: ProbeStore,
  file: SpecFile,
  sdk: Sdk,
  planned: PlannedCase,
  runControl?: ProbeOrder['runControl'],
): Promise<RunnableCase & { probe: StoredProbe }> {
  const { written, app, control, hidden } = planned;
  const probe = await probes.provide({
    specFile: file.path,
    sdk: hidden?.sdk ?? sdk,
    call: written.call,
    ...detailsOf(file.data, written),
    runControl,
  });
  const ofActions = await Promise.all(
    planned.actionCalls.map(async ({ call, sdk }) => {
      const order = { specFile: file.path, sdk, call: call.call, ...detailsOfAction(call) };
      return [probeKeyOf(call), await probes.provide(order)] as const;
    }),
  );
  const { steps, uses } = written;
  const { reason } = steps ? await probes.steps.obtain(file.path, { ...steps, sdk, uses }) : {};
  if (reason) throw new DpcError('STEPS_INVALID', reason);
  const sources = [probe, ...ofActions.map(([, one]) => one)].map(({ source }) => source);
  const question = { ...questionOf(sdk, planned), secretName: secretNameOf(planned, sources) };
  const actionProbes = Object.fromEntries(ofActions);
  return { written, question, app, control, probe, actionProbes, caveat: hidden?.caveat };
}
