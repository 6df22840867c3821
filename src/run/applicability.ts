import type { Build } from '../model/build.js';
import type { Spec } from '../model/spec.js';
import { findRelease } from '../sdk/releases.js';

/** Why a build is not held to a spec's promise, if it is not. */
export function outOfScope({ release, until }: Spec, { apiLevel }: Build): string | undefined {
  if (apiLevel < (findRelease(release)?.apiLevel ?? Infinity)) {
    return `the promise begins with Android ${release}, and API ${apiLevel} is an earlier release`;
  }
  // By the next release's level, so that Android 12L counts as Android 12.
  if (until !== undefined && apiLevel >= (findRelease(until + 1)?.apiLevel ?? Infinity)) {
    return `the promise ends with Android ${until}, and API ${apiLevel} is a later release`;
  }
  return undefined;
}
