import { isDeepStrictEqual } from 'node:util';
import { fullPermissionName } from '../../model/names/permission.js';
import type { Condition, Relationship } from '../../model/spec/ontology.js';
import type { ApiMethod } from '../../sdk/api.js';
import { takesCallback } from '../../sdk/callbacks.js';
import type { Platform } from '../platform.js';
import { NO_EFFECT, planEffect } from './effects.js';
import { expectationOf, resolveConstants } from './expectations.js';
import type { Experiment, Obstacle } from './experiment.js';
import {
  findOrdinaryTwins,
  findPrivilegedTwin,
  withCompanions,
  type Prerequisites,
} from './prerequisites.js';
import { isOfOtherApp, type Staging } from './staging.js';

/** A method, and all that is known of it. */
export interface Subject {
  method: ApiMethod;
  prerequisites: Prerequisites;
  staging: Staging;
  /** Its relationships in this change. */
  all: Relationship[];
  /** Its relationships anywhere on the page. */
  onPage: Relationship[];
  platform: Platform;
}

interface Plan extends Subject {
  relationship: Relationship;
  /** The relationships that demand a permission of an ordinary app. */
  demands: Relationship[];
  targetSdk: number;
}

export const UNREAD =
  'the rule is qualified in a way that the compiler cannot read or cannot set up';
export const LATER_TARGET = 'the rule is for apps that target a later release';
const NO_CONTROL =
  'the compiler found in neither the page nor the SDK all that a control needs to succeed';
const TWO_FORMS = 'the page names both an exception and a result for the same app';
const TESTED_EFFECTS = ['show toast', 'filter result', 'refuse call'];
/** Results that are there or not, and have no fields to redact. */
const PLAIN_RESULT = /^(void|boolean|java\.lang\.String|java\.util\.(List|Set)|.*\[\])$/;

/** The experiments for one relationship of a method. */
export function planExperiments(
  relationship: Relationship,
  subject: Subject,
): Experiment[] | Obstacle {
  const { payload, validation } = relationship;
  const { all, method, platform } = subject;
  if (validation.effect && !TESTED_EFFECTS.includes(validation.effect)) return NO_EFFECT;
  if (validation.waives) return 'the compiler did not read what an exempt app needs instead';
  if (payload.roles) return `a case cannot test the rule for ${payload.roles.join(' and ')} apps`;
  if (payload.unread || (payload.otherApp && !isOfOtherApp(method))) return UNREAD;
  if (all.some((one) => isRival(one, relationship))) return TWO_FORMS;
  if (all.some((one) => one.validation.partial)) return 'only a part of the result is protected';
  const targetSdk = payload.maxTargetSdk ?? payload.minTargetSdk ?? platform.apiLevel;
  if (targetSdk > platform.apiLevel) return LATER_TARGET;
  const demands = all.filter(({ payload, validation }) => validation.requires && !payload.roles);
  const named = [validation.requires, validation.replaces, payload.lacks, payload.holds];
  const unknown = named
    .flatMap((names) => names ?? [])
    .find((name) => !platform.sdk.permissions.has(fullPermissionName(name)));
  if (unknown) return `Android ${platform.sdk.release.version} does not define ${unknown}`;
  const resolved = resolveConstants(validation, platform.sdk);
  if (!resolved) return 'the result is a constant that may not be a refusal';
  const plan = {
    ...subject,
    relationship: { ...relationship, validation: resolved },
    demands,
    targetSdk,
  };
  if (validation.effect && validation.effect !== 'refuse call') {
    return planEffect(relationship, method, { targetSdk, granted: hold(plan, [], []) });
  }
  if (method.returnType === 'void') {
    if (validation.returns) return 'the page names a result, and the method returns none';
    if (!takesCallback(platform.sdk, method) && !subject.staging.effect)
      return 'the call has no result, callback or effect to show that a control succeeded';
  }
  if (!validation.requires && !payload.lacks) return planOutright(plan);
  if (isRefusedOutright(plan)) return 'another rule refuses this app whatever it holds';
  return validation.requires ? planDemand(plan) : planRefusal(plan);
}

/** Whether one rule has the call throw for the very app for which the other has it return. */
function isRival(one: Relationship, other: Relationship): boolean {
  const [a, b] = [one.validation, other.validation];
  const differ = (a.throws && b.returns) ?? (a.returns && b.throws);
  return (
    !!differ && isDeepStrictEqual({ ...one.payload, apis: [] }, { ...other.payload, apis: [] })
  );
}

/** "The call needs this permission", with no word on what happens without it. */
function planDemand(plan: Plan): Experiment[] | Obstacle {
  const { relationship, all, demands, method, prerequisites, targetSdk } = plan;
  const { requires = [], replaces = [] } = relationship.validation;
  const isDescribed = all.some(
    ({ payload }) => !payload.unread && payload.lacks?.some((name) => requires.includes(name)),
  );
  if (isDescribed) return [];
  if (method.returnType !== 'java.lang.String' && !prerequisites.isKnown) return NO_CONTROL;
  // If one of the page's permissions only adds to the result, the others may do no more.
  const isEssential = demands.every(({ validation }) =>
    validation.requires?.some((name) => prerequisites.essential.includes(name)),
  );
  if (!PLAIN_RESULT.test(method.returnType) && !isEssential) {
    return 'the compiler read no form of refusal, and the result may only be redacted';
  }
  const granted = hold(plan, requires, [...replaces, ...formerlySufficient(plan, requires)]);
  const control = { granted: withCompanions([...granted, ...requires.slice(0, 1)]) };
  const refused: Experiment = { targetSdk, granted, expect: { withheld: true }, control };
  return [withOrdinaryTwins(refused, requires), ...planOlderSide(plan, granted, control)];
}

/** Below the target SDK from which a permission is needed, the one that it follows is enough. */
function planOlderSide(
  plan: Plan,
  granted: string[],
  control: Experiment['control'],
): Experiment[] {
  const { relationship, all, demands, platform } = plan;
  const { minTargetSdk, lacks = [] } = relationship.payload;
  const tested = relationship.validation.requires ?? lacks;
  const isRuntime = (name: string): boolean =>
    platform.sdk.permissions.get(fullPermissionName(name))?.protection[0] === 'dangerous';
  const isDocumented = all.some(({ payload }) => payload.maxTargetSdk && payload.lacks);
  // Of permissions that are demanded together, the page does not say that one used to be enough.
  const isJoint = demands.some(
    ({ payload, validation }) =>
      payload.minTargetSdk === minTargetSdk &&
      !payload.unread &&
      !validation.requires?.some((name) => tested.includes(name)),
  );
  if (!minTargetSdk || isDocumented || isJoint || !granted.some(isRuntime)) return [];
  // With the control, a made-up argument that fails the call does not look like a refusal.
  return [{ targetSdk: minTargetSdk - 1, granted, expect: { allowed: true }, control }];
}

/** "Without this permission, the call throws or returns that." */
function planRefusal(plan: Plan): Experiment[] | Obstacle {
  const { relationship, all, demands, targetSdk } = plan;
  const { lacks = [], holds } = relationship.payload;
  const key = lacks.find((name) => demands.some((one) => one.validation.requires?.includes(name)));
  if (!key && lacks.length > 1)
    return 'the compiler did not read which permission lifts the refusal';
  // A permission that softens the refusal for other apps is the likeliest to let this one through.
  const tempting = all.flatMap(({ payload }) => (payload.lacks && payload.holds?.[0]) || []);
  const granted = hold(plan, lacks, holds?.slice(0, 1) ?? tempting);
  const control = { granted: withCompanions([...granted, ...(key ? [key] : lacks)]) };
  const expect = expectationOf(relationship.validation);
  const isNew = !demands.some(({ payload }) => !payload.minTargetSdk && !payload.maxTargetSdk);
  return [
    withOrdinaryTwins({ targetSdk, granted, expect, control }, lacks),
    ...(isNew ? planOlderSide(plan, granted, control) : []),
  ];
}

/** A build that has lost the change would refuse an app with no permission too, though the page may not say so. */
function withOrdinaryTwins(experiment: Experiment, tested: string[]): Experiment {
  const twins = findOrdinaryTwins(tested).filter((name) => !tested.includes(name));
  const holding = (granted: string[] = []): string[] => [...new Set([...twins, ...granted])];
  if (twins.every((name) => experiment.granted.includes(name))) return experiment;
  return {
    ...experiment,
    granted: holding(experiment.granted),
    control: { granted: holding(experiment.control?.granted) },
  };
}

/** "The call throws or returns that", whatever the app holds. */
function planOutright(plan: Plan): Experiment[] | Obstacle {
  const { relationship, prerequisites, platform, targetSdk } = plan;
  const { minTargetSdk, maxTargetSdk, holds = [] } = relationship.payload;
  if (relationship.validation.returns?.includes('true')) return 'the result is not a refusal';
  const granted = hold(plan, [], holds.slice(0, 1));
  const expect = expectationOf(relationship.validation);
  if (minTargetSdk) {
    const control = { targetSdk: minTargetSdk - 1 };
    return prerequisites.isKnown ? [{ targetSdk, granted, expect, control }] : NO_CONTROL;
  }
  const [twin] = granted.flatMap((name) => findPrivilegedTwin(name, platform.sdk) ?? []);
  if (!twin || maxTargetSdk)
    return 'as the compiler reads it, the page names no app for which the call succeeds, to be the control';
  return [{ targetSdk, granted, expect, control: { granted: [...granted, twin] } }];
}

/** If so, no permission can make a control succeed. */
function isRefusedOutright({ onPage, targetSdk }: Plan): boolean {
  return onPage.some(
    ({ payload, validation }) =>
      (validation.returns ?? validation.throws) &&
      !(payload.lacks ?? payload.holds ?? payload.roles ?? payload.unread) &&
      covers(payload, targetSdk),
  );
}

/** What was enough for an older target is the likeliest to let a newer one through by mistake. */
function formerlySufficient({ demands, targetSdk }: Plan, tested: string[]): string[] {
  return demands
    .filter(({ payload }) => !payload.unread && (payload.maxTargetSdk ?? Infinity) < targetSdk)
    .flatMap(({ validation }) => validation.requires?.find((name) => !tested.includes(name)) ?? []);
}

/** All that the call needs apart from the permissions under test, so that only those can refuse it. */
function hold(plan: Plan, tested: string[], extra: string[]): string[] {
  const { prerequisites, demands, targetSdk, platform } = plan;
  const documented = demands
    .filter(({ payload }) => !payload.unread && covers(payload, targetSdk))
    .map(({ validation }) => validation.requires ?? []);
  const others = [...documented, ...prerequisites.choices]
    .filter((names) => !names.some((name) => tested.includes(name)))
    .flatMap((names) => names.slice(0, 1));
  const lifting = tested.flatMap((name) => [name, findPrivilegedTwin(name, platform.sdk)]);
  return withCompanions([...others, ...extra]).filter(
    (name) => !lifting.includes(name) && platform.sdk.permissions.has(fullPermissionName(name)),
  );
}

function covers({ minTargetSdk = 0, maxTargetSdk = Infinity }: Condition, target: number): boolean {
  return minTargetSdk <= target && target <= maxTargetSdk;
}
