import type { Expectation } from '../model/expectation.js';
import type { Ontology } from '../model/ontology.js';
import { parseSignature } from '../model/signature.js';
import type { Case } from '../model/spec.js';
import type { ApiMethod, Sdk } from '../sdk/api.js';
import { findOverload } from '../sdk/resolve-call.js';
import { simpleName } from '../sdk/type-names.js';
import { planExperiments, type Experiment } from './experiments.js';
import { signatureOf } from './language/references.js';

/** Something that a section promises and no case tests. */
export interface Omission {
  reason: string;
  apis: string[];
}

/** A case for each API under each documented condition, and the reason wherever there is none. */
export function makeCases(
  { entities, relationships }: Ontology,
  sdk: Sdk,
): { cases: Case[]; omissions: Omission[] } {
  const cases = new Map<string, Case>();
  const omitted = new Map<string, Set<string>>();
  const omit = (reason: string, api: string): void => {
    omitted.set(reason, (omitted.get(reason) ?? new Set<string>()).add(api));
  };
  const calls = new Set(relationships.flatMap(({ payload }) => payload.apis ?? []));
  for (const call of calls) {
    const signature = parseSignature(call);
    const method = signature && findOverload(sdk, signature);
    if (!method || method.hidden) {
      omit(`the public SDK of Android ${sdk.release.version} has no such method`, call);
      continue;
    }
    const all = relationships.filter(({ payload }) => payload.apis?.includes(call));
    for (const relationship of all) {
      const planned = /^on[A-Z]/.test(method.name)
        ? 'the system calls this method, not the app'
        : planExperiments(relationship, all, method, sdk);
      if (typeof planned === 'string') omit(planned, call);
      else for (const one of planned.map((plan) => toCase(method, plan))) cases.set(one.name, one);
    }
  }
  const omissions = [...omitted].map(([reason, apis]) => ({ reason, apis: [...apis] }));
  if (calls.size === 0) {
    const apis = entities.apis.filter((name) => name.endsWith(')'));
    const reason = apis[0] ? 'it ties no permission or result to a method' : 'it names no method';
    omissions.push({ reason, apis });
  }
  return { cases: [...cases.values()], omissions };
}

function toCase(method: ApiMethod, { targetSdk, granted, expect, control }: Experiment): Case {
  const types = method.parameters.map(({ type }) => simpleName(type)).join(', ');
  const subject = `${simpleName(method.className)}.${method.name}(${types})`;
  const holding = granted.join(', ') || 'no permission';
  return {
    name: `${subject} ${describe(expect)} at target ${targetSdk} with ${holding}`,
    origin: 'compiled',
    call: signatureOf(method),
    app: { targetSdk, granted },
    expect,
    ...(control && { control }),
  };
}

function describe({ throws, returns, anyOf, withheld, allowed }: Expectation): string {
  if (anyOf) return anyOf.map(describe).join(' or ');
  if (allowed) return 'is allowed';
  if (withheld) return 'is withheld';
  return throws ? `throws ${throws}` : `returns ${returns}`;
}
