import { DpcError } from '../model/errors.js';
import type { ProbeUse } from '../model/probe-uses.js';
import { formatSignature, parseSignature } from '../model/signature.js';
import type { Signature } from '../model/signature.js';
import type { ApiMethod, Sdk } from '../sdk/api.js';
import { explainUnknownCall, findOverload } from '../sdk/resolve-call.js';
import { simpleName } from '../sdk/type-names.js';
import { cacheKey } from '../toolchain/cache.js';
import { accessOfCall } from './access.js';
import { capitalise } from './java/source-text.js';

export const PROBE_PACKAGE = 'dpc.probes';

/** What a probe is made from. */
export interface ProbeRequest {
  sdk: Sdk;
  signature: Signature;
  /** The signature's text, without spaces. */
  call: string;
  method: ApiMethod;
  /** The parameters whose values the spec gives, sorted. */
  args: string[];
  /** What the case declares, and what its call implies. Sorted. */
  uses: ProbeUse[];
  /** The simple name of the probe's class. */
  name: string;
  /** Whether the case names a probe that a person wrote, which is then never generated. */
  isAuthored: boolean;
}

/** What a case says of its probe, beside the call. */
export interface CaseDetails {
  /** The parameters whose values the spec gives. */
  args?: readonly string[];
  /** The class of the probe that the case names, if it names one. */
  authored?: string;
  uses?: readonly ProbeUse[];
}

export function createRequest(
  sdk: Sdk,
  text: string,
  { args: given = [], authored, uses = [] }: CaseDetails = {},
): ProbeRequest {
  const signature = requireSignature(text);
  const method = findOverload(sdk, signature);
  if (!method || method.hidden) {
    throw new DpcError('API_UNKNOWN', explainUnknownCall(sdk, signature));
  }
  const call = formatSignature(signature);
  const args = [...new Set(given)].sort();
  const names = method.parameters.map(({ name }) => name);
  const unknown = args.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const fix = names.length > 0 ? `Its parameters are ${names.join(', ')}.` : 'It has none.';
    throw new DpcError('ARGUMENT_UNKNOWN', `${call} has no parameter "${unknown}". ${fix}`);
  }
  return {
    sdk,
    signature,
    call,
    method,
    args,
    uses: [...new Set([...uses, ...accessOfCall(signature)])].sort(),
    name: authored ?? probeName(signature, args),
    isAuthored: !!authored,
  };
}

export function requireSignature(text: string): Signature {
  const signature = parseSignature(text.trim());
  if (signature) return signature;
  throw new DpcError(
    'SIGNATURE_INVALID',
    `"${text}" is not a signature. Write one overload as pkg.Class#method(full.Type,int), ` +
      'with $ before a nested class.',
  );
}

/** The digest tells apart overloads, namesakes in other packages, and sets of arguments. */
export function probeName(signature: Signature, args: string[]): string {
  const verb = signature.method === '<init>' ? 'New' : capitalise(signature.method);
  const digest = cacheKey(formatSignature(signature), ...args).slice(0, 6);
  return `${simpleName(signature.className)}${verb}_${digest}`;
}
