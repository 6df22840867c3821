import { DpcError } from '../common/errors.js';
import type { CompiledProbe } from '../model/experiment/trial.js';
import { formatSignature, parseSignature, type Signature } from '../model/names/signature.js';
import { simpleName } from '../model/names/type-names.js';
import type { AppSpec } from '../model/spec/app.js';
import { argumentNamesOf, parameterOf, RECEIVER, type WrittenCall } from '../model/spec/call.js';
import type { Ontology } from '../model/spec/ontology.js';
import type { ProbeUse } from '../model/spec/probe-uses.js';
import type { Case, Spec } from '../model/spec/spec.js';
import type { ApiMethod, Sdk } from '../sdk/api.js';
import { explainUnknownCall, findOverload } from '../sdk/resolve-call.js';
import { cacheKey } from '../toolchain/cache.js';
import { accessOfCall } from './access.js';
import { capitalise } from './java/source-text.js';

export const PROBE_PACKAGE = 'dpc.probes';

/** What a probe is made from. */
export interface ProbeRequest extends Pick<CaseDetails, 'context' | 'runControl'> {
  sdk: Sdk;
  signature: Signature;
  /** The signature's text, without spaces. */
  call: string;
  method: ApiMethod;
  /** The parameters whose values the spec gives or has taken, as `argumentNamesOf` lists them. */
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
  context?: CaseContext;
  /** Runs the case's control with a draft. It gives the failure, unless there is none or it cannot. */
  runControl?: (probe: CompiledProbe) => Promise<string | undefined>;
}

/** What a model is told of a case. A change to it makes no probe stale. */
export interface CaseContext {
  title?: string;
  ontology?: Ontology;
  app?: AppSpec;
  control?: AppSpec;
}

export function detailsOf({ title, ontology }: Spec, written: Case): CaseDetails {
  const { app, control, probe, uses } = written;
  const args = argumentNamesOf(app);
  return { args, authored: probe, uses, context: { title, ontology, app, control } };
}

export function detailsOfAction(call: WrittenCall): CaseDetails {
  // Nothing is judged by its answer, so an object of the probe's own making falsifies nothing.
  const uses = [...(call.uses ?? []), 'own-receiver' as const];
  return { args: argumentNamesOf(call), authored: call.probe, uses };
}

export function createRequest(
  sdk: Sdk,
  text: string,
  { args: given = [], authored, uses = [], context, runControl }: CaseDetails = {},
): ProbeRequest {
  const signature = requireSignature(text);
  const method = findOverload(sdk, signature);
  if (!method || (method.hidden && !uses.includes('hidden-api'))) {
    throw new DpcError('API_UNKNOWN', explainUnknownCall(sdk, signature));
  }
  const call = formatSignature(signature);
  const args = [...new Set(given)].sort();
  const names = method.parameters.map(({ name }) => name);
  const unknown = args.map(parameterOf).find((name) => name !== RECEIVER && !names.includes(name));
  if (unknown !== undefined && !authored) {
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
    context,
    runControl,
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
