import { fullPermissionName } from '../model/names/permission.js';
import { simpleName } from '../model/names/type-names.js';
import type { Thrown } from '../model/result/observation.js';
import type { Observed } from '../model/result/outcome.js';
import type { Case } from '../model/spec/spec.js';
import type { Sdk } from '../sdk/api.js';
import type { Args } from './arguments.js';
import type { Requirement } from './requirements.js';

/** One way to put a requirement to the test. */
export interface SetUp {
  /** The app lacks all of these, and any one is documented to be enough. */
  lacked: string[];
  /** The one of them that the control holds. */
  given: string;
  /** What both hold: the rest of the requirement, and what the call turns out to need besides. */
  shared: string[];
  args: Args;
  isSilent?: true;
}

export function caseOf({ call, method, isHidden }: Requirement, setUp: SetUp): Case {
  const { lacked, given, shared, args, isSilent } = setUp;
  const types = method.parameters.map(({ type }) => simpleName(type));
  const app = {
    ...(shared.length > 0 && { granted: shared }),
    ...(Object.keys(args).length > 0 && { args }),
  };
  return {
    name: `${method.name}(${types.join(', ')}) needs ${lacked.join(' or ')}`,
    origin: 'compiled',
    call,
    ...(isHidden && { uses: ['hidden-api'] }),
    ...(Object.keys(app).length > 0 && { app }),
    expect: isSilent ? { withheld: true } : { throws: 'SecurityException' },
    control: { granted: [...shared, given] },
    disrupts: true,
  };
}

/** The permissions that a refusal of the control names, and that the set-up does not. */
export function furtherPermissions(sdk: Sdk, refusal: Thrown, setUp: SetUp): string[] {
  const named = refusal.message?.match(/\b[A-Z][A-Z_]{4,}\b/g);
  return [...new Set(named)]
    .filter((name) => isGrantable(sdk, name))
    .filter((name) => ![...setUp.lacked, ...setUp.shared].includes(name));
}

/** Whether a control can hold it. The platform's key gives no permission whose base is `internal`. */
export function isGrantable(sdk: Sdk, name: string): boolean {
  const protection = sdk.permissions.get(fullPermissionName(name))?.protection;
  return (
    protection !== undefined && (protection[0] !== 'internal' || protection.includes('privileged'))
  );
}

export function isRefused(run: Observed | undefined): boolean {
  return run?.observation.thrown?.types.includes('java.lang.SecurityException') ?? false;
}
