import { join } from 'node:path';
import { DpcError } from '../../common/errors.js';
import { PACKAGE_ROOT } from '../../toolchain/harness.js';

/** What R8 must leave in place for the host. `KeepRules.java` holds a build to it. */
export const KEEP_RULES = join(PACKAGE_ROOT, 'android-harness/host/keep.pro');

const MOST_NAMED = 3;

/** Refuses an optimised build that lacks members which the rules keep. Each is as CLASS#NAME. */
export function requireKept(source: string, needed: string[], lacking: string[]): void {
  if (lacking.length === 0) return;
  throw new DpcError(
    'BUILD_OPTIMISED',
    `R8 has optimised the services.jar of ${source}, and has inlined or removed ${lacking.length} of ` +
      `the ${needed.length} members that the host needs, such as ${lacking.slice(0, MOST_NAMED).join(', ')}. ` +
      `Add ${KEEP_RULES} to the proguard_flags_files of "services", build with ` +
      'FULL_SYSTEM_OPTIMIZE_JAVA=false, or test it on a device.',
  );
}
