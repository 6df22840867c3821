import type { AppSpec } from '../../model/spec/app.js';
import type { Condition, Relationship } from '../../model/spec/ontology.js';
import type { CaseContext } from '../request.js';

const MAX_TOKEN_LENGTH = 160;

/** DopCheck's four kinds of prompt, by the payload tokens that a case has. */
export type Payload =
  | { kind: 'api' }
  | { kind: 'api-permission'; permissions: string[]; conditions: string[] }
  | { kind: 'condition'; conditions: string[] }
  | { kind: 'context'; context: string };

/** What a case sets up: from its app and its control, and from the spec's ontology if it has one. */
export function payloadOf(call: string, context: CaseContext = {}): Payload {
  const { title, ontology, app = {}, control = {} } = context;
  const related = (ontology?.relationships ?? []).filter(({ payload }) =>
    payload.apis?.includes(call),
  );
  const permissions = tokens([...permissionsThatDiffer(app, control), ...related.flatMap(named)]);
  const conditions = tokens([
    ...conditionsOfApp(app),
    ...(app.targetSdk ? [] : related.flatMap(({ payload }) => conditionsOf(payload))),
  ]);
  if (permissions.length > 0) return { kind: 'api-permission', permissions, conditions };
  if (conditions.length > 0) return { kind: 'condition', conditions };
  // Where the page ties no rule to the API itself, only the change as a whole says what to do.
  const effects = related.flatMap(({ validation }) => validation.effect ?? []);
  const isIndirect = related.length === 0 || effects.length > 0;
  if (!title || !isIndirect) return { kind: 'api' };
  return { kind: 'context', context: tokens([title, ...effects]).join('; ') };
}

/** The first line of a task. */
export function describePayload(payload: Payload, api: string, version: number): string {
  const android = `Android ${version}`;
  const conditions = 'conditions' in payload ? payload.conditions.join(' and ') : '';
  switch (payload.kind) {
    case 'api':
      return `Call ${api} on ${android}.`;
    case 'condition':
      return `Call ${api} on ${android}, in an app that ${conditions}.`;
    case 'context':
      return `Call ${api} on ${android}, to show this change: ${JSON.stringify(payload.context)}.`;
    case 'api-permission':
      return (
        `Call ${api} on ${android}${conditions && `, in an app that ${conditions}`}. ` +
        `The same code runs with and without ${payload.permissions.join(', ')}.`
      );
  }
}

function permissionsThatDiffer({ granted = [] }: AppSpec, control: AppSpec): string[] {
  const other = control.granted ?? granted;
  return [...granted, ...other].filter((name) => granted.includes(name) !== other.includes(name));
}

function named({ payload, validation }: Relationship): string[] {
  return [...(validation.requires ?? []), ...(payload.holds ?? []), ...(payload.lacks ?? [])];
}

function conditionsOfApp({ targetSdk, state }: AppSpec): string[] {
  return [
    ...(targetSdk ? [`targets API level ${targetSdk}`] : []),
    ...(state === 'background' ? ['is in the background'] : []),
  ];
}

function conditionsOf({ minTargetSdk, maxTargetSdk, roles = [] }: Condition): string[] {
  return [
    ...(minTargetSdk ? [`targets API level ${minTargetSdk} or higher`] : []),
    ...(maxTargetSdk ? [`targets API level ${maxTargetSdk} or lower`] : []),
    ...roles.map((role) => `has the role ${role}`),
  ];
}

/** Tokens come from pages, so each is kept to one short line. */
function tokens(texts: string[]): string[] {
  const short = texts.map((text) =>
    text
      .replace(/^android\.permission\./, '')
      .replace(/\s+/g, ' ')
      .slice(0, MAX_TOKEN_LENGTH),
  );
  return [...new Set(short)];
}
