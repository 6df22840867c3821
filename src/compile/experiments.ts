import type { Expectation, Refusal } from '../model/expectation.js';
import type { Relationship, Validation } from '../model/ontology.js';
import { fullPermissionName, shortPermissionName } from '../model/permission.js';
import type { ApiMethod, Sdk } from '../sdk/api.js';
import { simpleName } from '../sdk/type-names.js';
import { PLACEHOLDER } from './language/claims.js';

/** An app, what the page promises of its call, and the change to the app that lifts a refusal. */
export interface Experiment {
  targetSdk: number;
  granted: string[];
  expect: Expectation;
  control?: { targetSdk: number } | { granted: string[] };
}

/** Why a relationship cannot be tested soundly. */
export type Obstacle = string;

/** The experiments for one relationship of a method. `all` is every relationship of that method. */
export function planExperiments(
  relationship: Relationship,
  all: Relationship[],
  method: ApiMethod,
  sdk: Sdk,
): Experiment[] | Obstacle {
  const { payload, validation } = relationship;
  if (validation.effect) return 'the effect is not one that a case can expect';
  if (validation.waives) return 'the page does not say what an exempt app needs instead';
  if (payload.roles) return `a case cannot test the rule for ${payload.roles.join(' and ')} apps`;
  if (payload.unread) return 'the rule has a condition that the compiler cannot set up';
  if (all.some((one) => one.validation.partial)) return 'only a part of the result is protected';
  const targetSdk = payload.maxTargetSdk ?? payload.minTargetSdk ?? sdk.release.apiLevel;
  if (targetSdk > sdk.release.apiLevel) return 'the rule is for apps that target a later release';
  const demands = all.filter(({ payload, validation }) => validation.requires && !payload.roles);
  const named = [
    ...demands.flatMap((one) => one.validation.requires ?? []),
    ...(payload.lacks ?? []),
  ];
  const unknown = [...named, ...(payload.holds ?? []), ...(validation.replaces ?? [])].find(
    (name) => !sdk.permissions.has(fullPermissionName(name)),
  );
  if (unknown) return `Android ${sdk.release.version} does not define ${unknown}`;

  const plan = { relationship, all, demands, method, targetSdk };
  if (validation.requires) return planDemand(plan);
  return payload.lacks ? planRefusal(plan) : planBoundary(plan);
}

interface Plan {
  relationship: Relationship;
  all: Relationship[];
  /** The relationships that demand a permission of an ordinary app. */
  demands: Relationship[];
  method: ApiMethod;
  targetSdk: number;
}

/** "The call needs this permission", with no word on what happens without it. */
function planDemand(plan: Plan): Experiment[] | Obstacle {
  const { relationship, all, method, targetSdk } = plan;
  const { requires = [], replaces = [] } = relationship.validation;
  const isDescribed = all.some(
    ({ payload }) => !payload.unread && payload.lacks?.some((name) => requires.includes(name)),
  );
  if (isDescribed) return [];
  const isText = method.returnType === 'java.lang.String';
  if (!isText && !isFullyAnnotated(method)) return NO_CONTROL;
  if (!isText && !/^(void|boolean|java\.util\.(List|Set)|.*\[\])$/.test(method.returnType)) {
    return 'the page names no form of refusal, and the result may only be redacted';
  }
  const others = otherPermissions(plan, requires);
  const granted = [...others, ...replaces.filter((name) => !others.includes(name))];
  const control = { granted: [...granted, ...requires.slice(0, 1)] };
  const refused: Experiment = { targetSdk, granted, expect: { withheld: true }, control };
  if (replaces.length === 0 || !relationship.payload.minTargetSdk) return [refused];
  // An allowed call has no control, so a made-up argument would look like a refusal.
  if (method.parameters.length > 0) return [refused];
  return [refused, { targetSdk: targetSdk - 1, granted, expect: { allowed: true } }];
}

/** "Without this permission, the call throws or returns that." */
function planRefusal(plan: Plan): Experiment[] | Obstacle {
  const { relationship, all, demands, targetSdk } = plan;
  const { lacks = [], holds } = relationship.payload;
  const key = lacks.find((name) => demands.some((one) => one.validation.requires?.includes(name)));
  if (!key && lacks.length > 1) return 'the page does not say which permission lifts the refusal';
  // A permission that softens the refusal for other apps is the likeliest to let this one through.
  const tempting = all.flatMap(({ payload }) => (payload.lacks && payload.holds?.[0]) || []);
  const held = holds?.slice(0, 1) ?? tempting.filter((name) => !lacks.includes(name));
  const granted = [...new Set([...otherPermissions(plan, lacks), ...held])];
  const control = { granted: [...granted, ...(key ? [key] : lacks)] };
  return [{ targetSdk, granted, expect: expectationOf(relationship.validation), control }];
}

/** "From this target SDK on, the call throws or returns that": the control targets the one before. */
function planBoundary(plan: Plan): Experiment[] | Obstacle {
  const { relationship, method, targetSdk } = plan;
  const { minTargetSdk, holds = [] } = relationship.payload;
  if (!minTargetSdk) return 'the page names no app for which the call succeeds, to be the control';
  if (relationship.validation.returns?.includes('true')) return 'the result is not a refusal';
  if (!isFullyAnnotated(method)) return NO_CONTROL;
  const granted = [...new Set([...otherPermissions(plan, []), ...holds.slice(0, 1)])];
  const expect = expectationOf(relationship.validation);
  return [{ targetSdk, granted, expect, control: { targetSdk: minTargetSdk - 1 } }];
}

const NO_CONTROL = 'neither the page nor the SDK says all that a control needs to succeed';

function isFullyAnnotated({ requires }: ApiMethod): boolean {
  return requires !== undefined && !requires.conditional;
}

/** What the call needs apart from the permissions under test, so that only those can refuse it. */
function otherPermissions({ method, demands, targetSdk }: Plan, tested: string[]): string[] {
  const documented = demands
    .filter(
      ({ payload: { minTargetSdk = 0, maxTargetSdk = Infinity, unread } }) =>
        !unread && minTargetSdk <= targetSdk && targetSdk <= maxTargetSdk,
    )
    .map(({ validation }) => validation.requires ?? []);
  const { allOf = [], anyOf = [] } = method.requires ?? {};
  const annotated = [...allOf.map((name) => [name]), anyOf];
  const choices = [...documented, ...annotated.map((names) => names.map(shortPermissionName))];
  const untested = choices.filter((names) => !names.some((name) => tested.includes(name)));
  return [...new Set(untested.flatMap((names) => names.slice(0, 1)))];
}

function expectationOf({ throws, returns = [] }: Validation): Expectation {
  if (throws) return { throws: simpleName(throws) };
  // The page does not say what the placeholder is, so all that can be expected is no real data.
  if (returns.includes(PLACEHOLDER)) return { withheld: true };
  const forms = returns.map((value): Refusal => ({ returns: literalOf(value) }));
  return forms.length > 1 ? { anyOf: forms } : { ...forms[0] };
}

function literalOf(text: string): Refusal['returns'] {
  if (/^-?\d+$/.test(text)) return Number(text);
  if (text === 'null') return null;
  if (text.startsWith('empty ')) return 'empty';
  return text === 'true' || text === 'false' ? text === 'true' : text.replace(/^"|"$/g, '');
}
