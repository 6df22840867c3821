import { stage } from '../../compile/cases/staging.js';
import { methodOf } from '../../compile/faults.js';
import type { Platform } from '../../compile/platform.js';
import { hash } from '../../compile/specs/parts.js';
import { simpleName } from '../../model/names/type-names.js';
import type { AppSpec } from '../../model/spec/app.js';
import type { Case } from '../../model/spec/spec.js';
import { knownApis } from '../../sdk/known-apis.js';
import { settle, tryCase, type Finding } from '../experiment.js';
import type { Lab } from '../lab.js';
import { whyNotPromised } from './promises.js';
import { isSpokenOf, type Task } from './prompt.js';

/** Holds a draft against its section, and then puts it to the experiment that every case gets. */
export async function checkDraft(
  draft: Case,
  task: Task,
  { sdk, version, apiLevel }: Platform,
  lab: Lab,
): Promise<{ written: Case; finding: Finding }> {
  const method = methodOf(sdk, draft.call);
  const needs = [
    ...new Set([...(draft.needs ?? []), ...(method ? stage(method, [], sdk).needs : [])]),
  ];
  // The default target would be another on the earlier release.
  const app = { targetSdk: apiLevel, ...draft.app };
  const written = { ...draft, app, needs: needs.length > 0 ? needs : undefined };
  const reason = method && whyUnfounded(written, task);
  if (reason) return { written, finding: { kind: 'unsound', reason } };

  const attempt = (one: Case): Promise<Finding> =>
    tryCase(lab, version, { written: one, isNew: true, isAtBoundary: false });
  // A model's word that a case needs a device must not spare it the experiment.
  const bare = { ...written, needs: undefined };
  const tried = { written: bare, finding: await attempt(bare) };
  await settle(lab, version, [tried]);
  let { finding } = tried;
  if (finding.kind === 'red') finding = (await whyNoFinding(bare, version, lab)) ?? finding;
  if (finding.kind === 'unsound' && needs.length > 0) finding = await attempt(written);
  return { written, finding };
}

/** The expectation must come from the page, and the call must be about what the page is. */
function whyUnfounded({ call, app, control, expect }: Case, task: Task): string | undefined {
  const { section, methods } = task;
  const { check } = knownApis().permissions;
  const isOffered = methods.some((one) => one.call === call);
  if (
    !isOffered &&
    !expect.installFails &&
    !isSpokenOf(simpleName(call.replace(/\(.*/, '')), section)
  ) {
    return 'the section does not speak of this call';
  }
  const isDenial = call === check.call && expect.returns === check.denied;
  const unpromised = isDenial ? undefined : whyNotPromised(expect, section);
  if (unpromised) return unpromised;
  if (control && hash(asControl(app, control)) === hash(asControl(app, {}))) {
    return 'the control is the same as the app';
  }
  return undefined;
}

/** A red case is a possible finding only if its control works. */
async function whyNoFinding(
  written: Case,
  release: number,
  lab: Lab,
): Promise<Finding | undefined> {
  const { app, control } = written;
  if (!control)
    return { kind: 'unsound', reason: 'it has no control to show that the call can work' };
  // The judge gives every other red verdict only once it has seen the control succeed.
  if ((await lab.run(release, written)).verdict !== 'violated') return undefined;
  // Tried as the restricted app, a control that works gets the protected thing too.
  const { verdict, reason } = await lab.run(release, { ...written, app: asControl(app, control) });
  if (verdict === 'violated') return undefined;
  return { kind: 'unsound', reason: `the app got through, and the control did not: ${reason}` };
}

function asControl(app: AppSpec = {}, control: AppSpec): AppSpec {
  const listed = [control.granted, control.requested, control.declared].flat();
  const rest = (names: string[] = []): string[] => names.filter((name) => !listed.includes(name));
  const { granted, requested, declared } = app;
  const lists = { granted: rest(granted), requested: rest(requested), declared: rest(declared) };
  return { state: 'foreground', ...app, ...lists, ...control };
}
