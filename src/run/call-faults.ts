import type { Fault } from '../files/schema-issues.js';
import { madeFromText, USER } from '../generate/supplied-argument.js';
import { parseSignature } from '../model/names/signature.js';
import { RECEIVER, type Operands, type WrittenCall } from '../model/spec/call.js';
import type { Literal } from '../model/spec/literal.js';
import type { ApiMethod, Sdk } from '../sdk/api.js';
import { listenersIn, takesCallback } from '../sdk/callbacks.js';
import { explainUnknownCall } from '../sdk/resolve-call.js';
import { resolveArgument } from './resolve-app.js';

/** What a spec can pass for a parameter of each type. */
const ARGUMENT_KINDS: Record<string, string> = {
  ...Object.fromEntries(
    ['byte', 'short', 'int', 'long', 'float', 'double'].map((type) => [type, 'number']),
  ),
  [USER]: 'number',
  boolean: 'boolean',
  'java.lang.String': 'string',
  'java.lang.CharSequence': 'string',
};

/** Why no probe can make this call, if none can. */
export function callFaults(sdk: Sdk, written: WrittenCall, method?: ApiMethod): Fault[] {
  const { call, uses, probe, args, takes } = written;
  if (!method || (method.hidden && !uses?.includes('hidden-api'))) {
    return [{ keys: ['call'], message: explainUnknownCall(sdk, parseSignature(call)!) }];
  }
  return (probe || !takesCallback(sdk, method) ? [] : method.parameters).flatMap(
    ({ name, type }) => {
      const listeners = listenersIn(sdk, type);
      const isSettled = listeners.length === 0 || name in { ...args, ...takes };
      return isSettled ? [] : [{ keys: ['call'], message: chooseListener(name, listeners) }];
    },
  );
}

/** The arguments that the method cannot take. */
export function operandFaults(
  sdk: Sdk,
  { args = {}, takes = {} }: Operands,
  method: ApiMethod,
  isAuthored: boolean,
): Fault[] {
  const given = Object.entries(args).map(([name, value]) => ({
    keys: ['args', name],
    message: badArgument(sdk, method, name, value, isAuthored),
  }));
  const taken = Object.keys(takes).map((name) => ({
    keys: ['takes', name],
    message:
      name in args ? `${name} is in args too. Keep one.` : badTaken(method, name, isAuthored),
  }));
  return [...given, ...taken].filter((fault): fault is typeof fault & Fault => !!fault.message);
}

function badTaken(method: ApiMethod, name: string, isAuthored: boolean): string | undefined {
  if (isAuthored || method.parameters.some((parameter) => parameter.name === name))
    return undefined;
  if (name !== RECEIVER) return noSuchParameter(method, name);
  const hasReceiver = !method.isStatic && method.name !== '<init>';
  return hasReceiver ? undefined : `${method.name}() is not called on an object.`;
}

function noSuchParameter(method: ApiMethod, name: string): string {
  const names = method.parameters.map((candidate) => candidate.name).join(', ') || 'none';
  return `${method.name}() has no parameter "${name}". It has: ${names}.`;
}

function chooseListener(name: string, listeners: string[]): string {
  const fix = `Give "${name}" under args, as one of: ${listeners.join(', ')}.`;
  return `${name} hears only of the nested interface that it implements. ${fix}`;
}

function badArgument(
  sdk: Sdk,
  method: ApiMethod,
  name: string,
  written: Literal,
  isAuthored: boolean,
): string | undefined {
  const parameter = method.parameters.find((candidate) => candidate.name === name);
  const value = resolveArgument(sdk, written);
  const noConstant = `Android ${sdk.release.version} has no constant ${written}.`;
  // A probe that a person wrote may read arguments under names of its own.
  if (!parameter && isAuthored) return value === undefined ? noConstant : undefined;
  if (!parameter) return noSuchParameter(method, name);
  const listeners = isAuthored ? [] : listenersIn(sdk, parameter.type);
  if (listeners.length > 0) {
    return listeners.includes(String(written)) ? undefined : chooseListener(name, listeners);
  }
  if (isAuthored && parameter.type === USER && value !== undefined) return undefined;
  // A probe that a person wrote can make any object out of a text.
  const takesText = isAuthored || madeFromText(sdk, parameter.type, name);
  const kind = ARGUMENT_KINDS[parameter.type] ?? (takesText && 'string');
  if (!kind) return `${name} is a ${parameter.type}. A spec can give numbers, booleans and text.`;
  if (value === undefined) return noConstant;
  if (typeof value === kind) return undefined;
  return `${name} takes a ${kind} or a constant as pkg.Class#NAME, not ${JSON.stringify(written)}.`;
}
