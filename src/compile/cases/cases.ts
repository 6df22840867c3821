import { parseSignature } from '../../model/names/signature.js';
import type { Relationship } from '../../model/spec/ontology.js';
import type { Case } from '../../model/spec/spec.js';
import type { ApiMethod } from '../../sdk/api.js';
import { callOf } from '../../sdk/resolve-call.js';
import type { Change } from '../change.js';
import { methodOf } from '../faults.js';
import { DENIED_AT_INSTALL } from '../language/claims.js';
import { flatten, passagesOf, type Span } from '../page/document.js';
import type { Platform } from '../platform.js';
import { contentOf, type Section } from '../sections.js';
import type { Experiment } from './experiment.js';
import { planExperiments, type Subject } from './experiments.js';
import { planInstalls } from './installs.js';
import { nameOf, shorten } from './names.js';
import { findPrerequisites } from './prerequisites.js';
import { stage } from './staging.js';

export const NO_METHOD = 'it names no method';
const NO_RULE = 'as the compiler reads it, it ties no permission or result to a method';
const CALL = /\b[a-z]\w+\(|[a-z]#[a-z]\w+/;

/** A case for each API under each documented condition, and the reason wherever there is none. */
export function makeCases(
  { entities, relationships, faults }: Change,
  section: Section,
  pageRelationships: Relationship[],
  platform: Platform,
): Pick<Change, 'cases' | 'omissions'> {
  const { sdk } = platform;
  const cases = new Map<string, Case>();
  const omitted = new Map<string, Set<string>>();
  const add = (one: Case): void => void cases.set(one.name, one);
  const omit = (reason: string, api: string): void => {
    omitted.set(reason, (omitted.get(reason) ?? new Set<string>()).add(api));
  };
  const denied = relationships.flatMap(({ payload, validation }) =>
    validation.effect === DENIED_AT_INSTALL ? (payload.lacks ?? []) : [],
  );
  const calls = new Set(relationships.flatMap(({ payload }) => payload.apis ?? []));
  for (const call of calls) {
    const method = methodOf(sdk, call);
    const isAbout = ({ payload }: Relationship): boolean => payload.apis?.includes(call) ?? false;
    if (faults.some(({ kind, subject }) => kind === 'absent-api' && subject === call)) {
      // A page gives no parameters for a hidden method, and a made-up overload is always absent.
      const { className = '', method: name = '' } = parseSignature(call) ?? {};
      const [hidden] = method ? [method] : sdk.findMethods(className, name);
      add(absenceOf(call, hidden));
    } else if (!method || method.hidden) {
      omit(`Android ${sdk.release.version}'s jar has no such public method`, call);
    } else if (/^on[A-Z]/.test(method.name)) {
      omit('the system calls this method, not the app', call);
    } else {
      const all = relationships.filter(isAbout);
      const demanded = all.flatMap(
        ({ payload, validation }) => validation.requires ?? payload.lacks ?? [],
      );
      const subject = {
        method,
        prerequisites: findPrerequisites(method, platform),
        staging: stage(method, demanded, sdk),
        all,
        onPage: pageRelationships.filter(isAbout),
        platform,
      };
      for (const relationship of subject.all) {
        const planned = planExperiments(relationship, subject);
        if (typeof planned === 'string') omit(planned, call);
        else planned.forEach((experiment) => add(toCase(subject, experiment, denied)));
      }
    }
  }
  const omissions = [...omitted].map(([reason, apis]) => ({ reason, apis: [...apis] }));
  const installs = relationships.filter(({ validation }) => validation.installFails);
  for (const relationship of installs) {
    const planned = planInstalls(relationship, platform);
    if (typeof planned === 'string') omissions.push({ reason: planned, apis: [] });
    else planned.forEach(add);
  }
  if (calls.size + installs.length === 0) {
    const apis = entities.apis.filter((name) => name.endsWith(')'));
    omissions.push({ reason: apis[0] ? NO_RULE : whyNoMethod(section), apis });
  }
  return { cases: [...cases.values()], omissions };
}

function whyNoMethod(section: Section): string {
  const blocks = contentOf(section);
  const isMethod = ({ text, isCode }: Span, index: number, spans: Span[]): boolean =>
    CALL.test(text.replace(/\(s\)/g, '')) ||
    (isCode === true && /^\s*(method|API)/.test(spans[index + 1]?.text ?? ''));
  if (passagesOf(blocks).some((spans) => spans.some(isMethod))) {
    return 'the compiler could not find the methods that it names in the SDK';
  }
  const hasSample = flatten(blocks).some((one) => one.kind === 'code' && CALL.test(one.text));
  return hasSample ? `${NO_METHOD} outside its code samples` : NO_METHOD;
}

/** Where the change is that an install no longer grants a permission, the app must ask for it. */
function toCase({ method, staging }: Subject, experiment: Experiment, denied: string[]): Case {
  const { targetSdk, granted, expect, control, needs, args, effect } = {
    ...staging,
    ...experiment,
  };
  const declared = denied.filter(
    (name) => !expect.allowed && control?.granted?.includes(name) && !granted.includes(name),
  );
  const call = callOf(method);
  const app = {
    targetSdk,
    granted,
    ...(declared.length > 0 && { declared }),
    ...(args && { args }),
  };
  return {
    name: nameOf({ call, app, expect, effect }),
    origin: 'compiled',
    call,
    app,
    expect,
    ...(control && { control }),
    ...(effect && { effect }),
    ...(needs.length > 0 && { needs }),
  };
}

function absenceOf(call: string, hidden?: ApiMethod): Case {
  const name = `${shorten(call)} is documented, and absent from the SDK`;
  return {
    name,
    origin: 'compiled',
    call: hidden ? callOf(hidden) : call,
    expect: { absent: true },
  };
}
