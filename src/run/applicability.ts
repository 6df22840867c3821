import { judgeAbsence } from '../model/expect/absent.js';
import type { Build } from '../model/result/build.js';
import { judgementOf } from '../model/result/outcome.js';
import type { Judgement } from '../model/result/verdict.js';
import type { Spec } from '../model/spec/spec.js';
import { apiLevelOf } from '../sdk/levels.js';
import { findRelease } from '../sdk/releases.js';
import { whyUnable } from '../targets/abilities.js';
import type { Rig } from '../targets/target.js';
import type { PlannedCase } from './plan.js';

/** The verdict on a case that is not to run on this build. A spec without cases has no `planned`. */
export function verdictWithoutRun(
  spec: Spec,
  planned: PlannedCase | undefined,
  rig: Rig,
  fingerprint?: string,
): Judgement | undefined {
  const { build } = rig;
  if (fingerprint && build.fingerprint !== fingerprint) {
    const fault = `${build.target} is ${build.fingerprint}, not the build under test`;
    return { verdict: 'error', reason: `${fault}, ${fingerprint}. Check DPC_FINGERPRINT.` };
  }
  const outside = outOfScope(spec, build);
  if (outside) return { verdict: 'skipped', skip: 'other-release', reason: outside };
  if (!planned) return { verdict: 'skipped', skip: 'unobservable', reason: spec.unobservable! };
  const { written, method } = planned;
  const unable = whyUnable(written, rig.abilities);
  if (unable) return judgementOf(unable);
  if (!written.expect.absent && method) return undefined;
  if (findRelease(spec.release)) return judgeAbsence(method);
  const reason = `there is no jar for Android ${spec.release}, and only that could tell what its SDK lacks`;
  return { verdict: 'skipped', skip: 'unobservable', reason };
}

/** Why a build is not held to a spec's promise, if it is not. */
export function outOfScope({ release, until }: Spec, { apiLevel }: Build): string | undefined {
  if (apiLevel < (apiLevelOf(release) ?? Infinity)) {
    return `the promise begins with Android ${release}, and API ${apiLevel} is an earlier release`;
  }
  // By the next release's level, so that Android 12L counts as Android 12.
  if (until !== undefined && apiLevel >= (apiLevelOf(until + 1) ?? Infinity)) {
    return `the promise ends with Android ${until}, and API ${apiLevel} is a later release`;
  }
  return undefined;
}
