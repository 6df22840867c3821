import { OTHER_PACKAGE } from '../../model/names/other-package.js';
import type { Literal } from '../../model/spec/literal.js';
import type { Case } from '../../model/spec/spec.js';
import type { ApiMethod, GenericType, Sdk } from '../../sdk/api.js';
import { isCallback } from '../../sdk/callbacks.js';
import { knownApis } from '../../sdk/known-apis.js';
import { radioOf } from './prerequisites.js';

/** What a call needs around it, so that its control can succeed and the device comes to no harm. */
export interface Staging {
  /** System features, then the lab's fixtures. */
  needs: string[];
  args?: Record<string, Literal>;
  effect?: Case['effect'];
}

const PACKAGE_MANAGER = 'android.content.pm.PackageManager';

/** `permissions` are all that the page demands for the call. */
export function stage(method: ApiMethod, permissions: string[], sdk: Sdk): Staging {
  const { area, radio } = radioOf(method) ?? {};
  const needs = area && radio ? featureOf(area, radio, sdk) : [];
  const args: Record<string, Literal> = {};
  const deliveries = deliveriesOf(method, sdk);
  const isIn = (texts: string[], pattern?: RegExp): boolean =>
    !pattern || texts.some((text) => pattern.test(text));
  let effect: Case['effect'];
  for (const rule of knownApis().calls) {
    const parameter = method.parameters.find(({ type, name }) =>
      rule.parameter?.test(`${type} ${name}`),
    );
    const applies =
      isIn([memberOf(method)], rule.method) &&
      isIn(permissions, rule.demands) &&
      isIn(deliveries, rule.delivers) &&
      (parameter ?? !rule.parameter);
    if (!applies) continue;
    needs.push(...rule.needs);
    if (parameter && rule.passes !== undefined) args[parameter.name] = rule.passes;
    if (method.returnType === 'void') effect ??= rule.effect;
  }
  return {
    needs: [...new Set(needs)],
    ...(Object.keys(args).length > 0 && { args }),
    ...(effect && { effect }),
  };
}

/** The argument that makes a look-up which Android filters ask about the other app. */
export function aimAtOtherApp(method: ApiMethod): Staging['args'] {
  const { lookUps, items } = knownApis().otherApp;
  const [first] = method.parameters;
  if (!lookUps.test(memberOf(method)) || first?.type !== 'java.lang.String') return undefined;
  const item = items.find(({ parameter }) => parameter.test(first.name));
  return item && { [first.name]: OTHER_PACKAGE + item.suffix };
}

/** Whether the data that the rig plants for this call is the other app's. */
export function isOfOtherApp(method: ApiMethod): boolean {
  return knownApis().otherApp.plantedFor.test(memberOf(method));
}

function memberOf({ className, name }: ApiMethod): string {
  return `${className}#${name}`;
}

/** Each type that the call gives the app, after a word for how it comes. */
function deliveriesOf(method: ApiMethod, sdk: Sdk): string[] {
  const elementsOf = (type?: GenericType): string[] =>
    type?.arguments?.map((one) => one.name) ?? [];
  const calledBack = method.parameters
    .filter(({ type }) => isCallback(sdk, type))
    .flatMap(({ type }) => sdk.findClass(type)?.methods ?? [])
    .flatMap(({ parameters }) => parameters.map(({ type }) => type));
  const how = /Scan/.test(method.name) ? 'scanned' : 'reported';
  return [
    `returned ${method.returnType}`,
    ...elementsOf(method.genericReturnType).map((type) => `listed ${type}`),
    ...calledBack.map((type) => `${how} ${type}`),
  ];
}

function featureOf(area: string, radio: string, sdk: Sdk): string[] {
  const features = sdk.findClass(PACKAGE_MANAGER)?.fields ?? [];
  return [knownApis().features[area] ?? area, area.replace('.', '_'), radio]
    .map((name) => `android.hardware.${name}`)
    .filter((name) => features.some(({ value }) => value === name))
    .slice(0, 1);
}
