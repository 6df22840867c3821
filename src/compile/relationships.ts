import type { Condition, Relationship, Validation } from '../model/spec/ontology.js';
import { isAsserted, readConfinement } from './language/assertions.js';
import {
  DENIED_AT_INSTALL,
  isChoice,
  readDeniedAtInstall,
  readDemand,
  readEffect,
  readException,
  readReturns,
} from './language/claims.js';
import { combine, negate, readRelease, readTarget, splitClauses } from './language/conditions.js';
import { findInstallRefusals } from './language/installs.js';
import {
  API_GROUP,
  apisIn,
  EXCLUDED_APIS,
  findAffectedApis,
  findEarlierApis,
} from './language/lists.js';
import { paraphrase } from './language/paraphrases.js';
import { readProvision } from './language/provisions.js';
import { namesIn, type Sentence } from './language/sentences.js';

/** A sentence, with what it takes from the sentences around it. */
interface Reading {
  main: string;
  conditions: Condition[];
  apis: string[];
  demand?: Validation;
}

const PERMISSION_PRONOUN =
  /\b(?:the|this|that) (?:proper |required |new )?permission\b(?! (?:, )?PERMISSION| group| dialog| under)/g;
const PERMISSIONS_PRONOUN =
  /(?<=\b(?:request|declare|hold|need|require) )(?:these|those|both) permission\b/;
const PERMISSION_GROUP = /PERMISSION\d+(?:(?: (?:,|and|the))+ PERMISSION\d+)+/;
const API_PRONOUN = /\b(?:the|this|that|these|those) (?:method|api|call)\b|^call it\b/;
const POINTS_AT_LIST = /\b(?:following|these)(?: \S+){0,3} (?:apis?|method|list|call)\b/;
const EXEMPT_CLASS = / except (?:for )?(?:the )?CLASS\d+(?: apis?| method)?/;

/**
 * The relationships that a section states. Each comes from the verb of one main clause, so names
 * that merely stand side by side make none. `scope` is a condition that the whole page is under.
 */
export function findRelationships(sentences: Sentence[], scope: Condition = {}): Relationship[] {
  const affected = findAffectedApis(sentences);
  const readings = new Map<Sentence | undefined, Reading>();
  const relationships: Relationship[] = [];
  let topic: string | undefined;
  let group: string | undefined;
  for (const [index, sentence] of sentences.entries()) {
    const words = sentence.words
      .replace(PERMISSION_PRONOUN, (pronoun) => topic ?? pronoun)
      .replace(PERMISSIONS_PRONOUN, (pronoun) => group ?? pronoun);
    const earlier = findEarlierApis(sentence, sentences.slice(0, index));
    const reading = read(sentence, words, readings, earlier.length > 0 ? earlier : affected);
    readings.set(sentence, reading);
    if (!isAsserted(sentence)) continue;
    topic = findTopic(sentence, reading) ?? topic;
    group = PERMISSION_GROUP.exec(words)?.[0] ?? group;
    const confined = reading.apis.length > 0 ? readConfinement(sentence, sentences) : {};
    const conditions = [...reading.conditions, confined];
    relationships.push(...relate(sentence, { ...reading, conditions }, scope));
  }
  relationships.push(...findInstallRefusals(sentences, scope));
  return [...new Map(relationships.map((one) => [JSON.stringify(one), one])).values()];
}

/** The target SDK to which a page's introduction confines all its changes, if it does. */
export function findScope(introduction: Sentence[]): Condition {
  const confining = introduction.find(({ words }) =>
    /\bapply (exclusive\w*|only) to\b/.test(words),
  );
  return confining ? readTarget(confining) : {};
}

function read(
  sentence: Sentence,
  whole: string,
  readings: Map<Sentence | undefined, Reading>,
  fallback: string[],
): Reading {
  const excluded = namesIn(sentence, 'API', EXCLUDED_APIS.exec(whole)?.[0] ?? '');
  const words = whole.replace(EXCLUDED_APIS, '').trim();
  const exempt = [
    ...excluded.map((api) => api.replace(/\(.*/, '(')),
    ...namesIn(sentence, 'CLASS', EXEMPT_CLASS.exec(words)?.[0] ?? '').map((name) => `${name}#`),
  ];
  const { main, conditions } = splitClauses(sentence, paraphrase(words.replace(EXEMPT_CLASS, '')));
  const previous = readings.get(sentence.previous);
  const lead = readings.get(sentence.lead);
  const inherited = /^otherwise\b/.test(words)
    ? otherwise(previous)
    : [...(lead?.conditions ?? []), carryTarget(previous, combine(...conditions))];
  const isFollowUp = API_PRONOUN.test(words) || /^otherwise\b/.test(words);
  const subject = words.replace(/\b(instead of|rather than) (the )?API\d+/g, '');
  // With methods in two places, nothing tells which of them the claim is about.
  const isAmbiguous = (subject.match(API_GROUP)?.length ?? 0) > 1;
  const setting = combine(readSetting(sentence), isAmbiguous ? { unread: true } : {});
  const candidates = [
    namesIn(sentence, 'API', subject),
    POINTS_AT_LIST.test(words) ? apisIn(sentence.items) : [],
    (isFollowUp && previous?.apis) || [],
    lead?.apis ?? [],
    fallback,
  ];
  return {
    main,
    conditions: [setting, ...inherited, ...conditions],
    apis: (candidates.find((apis) => apis.length > 0) ?? []).filter(
      (api) => !exempt.some((name) => api.startsWith(name)),
    ),
    demand: readDemand(sentence, main),
  };
}

/** The versions that the sentence, or the label above it, is confined to. */
function readSetting(sentence: Sentence): Condition {
  const { label } = sentence;
  return combine(readRelease(sentence), readRelease(label), label ? readTarget(label) : {});
}

/** "Otherwise" denies the demand of the sentence before, or else its last condition. */
function otherwise(previous: Reading | undefined): Condition[] {
  if (!previous) return [{ unread: true }];
  const { conditions, demand } = previous;
  if (demand?.requires) return [...conditions, { lacks: demand.requires }];
  return [...conditions.slice(0, -1), negate(conditions.at(-1) ?? {})];
}

/** A target SDK holds to the end of its paragraph, or until a sentence names another. */
function carryTarget(previous: Reading | undefined, own: Condition): Condition {
  if (!previous || own.minTargetSdk || own.maxTargetSdk) return {};
  const { minTargetSdk, maxTargetSdk } = combine(...previous.conditions);
  return { ...(minTargetSdk && { minTargetSdk }), ...(maxTargetSdk && { maxTargetSdk }) };
}

/** The token that "the permission" will mean from here on: a demanded one before any other. */
function findTopic(sentence: Sentence, { demand }: Reading): string | undefined {
  const tokens = sentence.words.match(/\bPERMISSION\d+/g) ?? [];
  const isDemanded = (token: string): boolean =>
    namesIn(sentence, 'PERMISSION', token).some((name) => demand?.requires?.includes(name));
  return tokens.find(isDemanded) ?? (sentence.lead || sentence.isNote ? undefined : tokens[0]);
}

function relate(sentence: Sentence, reading: Reading, scope: Condition): Relationship[] {
  const { main, apis, demand } = reading;
  const own = combine(...reading.conditions);
  const condition = own.maxTargetSdk ? own : combine(scope, own);
  const found: Relationship[] = [];
  const add = (kind: Relationship['kind'], validation: Validation, more: Condition = {}): void => {
    const payload = { ...(apis.length > 0 && { apis }), ...combine(condition, more) };
    found.push({ kind, payload, validation, ...(sentence.isNote && { aside: true }) });
  };

  if (demand) {
    const kind = apis.length > 0 ? 'api-permission' : 'application-permission';
    const each = isChoice(main) ? undefined : demand.requires;
    if (each) each.forEach((name) => add(kind, { ...demand, requires: [name] }));
    else add(kind, demand);
  }
  for (const name of readProvision(sentence)) {
    if (demand?.requires?.includes(name) || demand?.waives?.includes(name)) continue;
    found.push({
      kind: 'application-permission',
      payload: condition,
      validation: { requires: [name] },
      ...(sentence.isNote && { aside: true }),
    });
  }
  for (const name of readDeniedAtInstall(sentence)) {
    const validation = { effect: DENIED_AT_INSTALL };
    found.push({ kind: 'application-permission', payload: { lacks: [name] }, validation });
  }

  // "… is required, or an exception is thrown".
  const unmet = demand?.requires ? { lacks: demand.requires } : {};
  const throws = readException(sentence, main);
  if (throws) {
    const isForPermission = condition.lacks ?? unmet.lacks;
    if (isForPermission) add('api-permission-exception', { throws }, unmet);
    else if (apis.length > 0) add('api-effect', { throws });
  }
  if (apis.length === 0) return found;
  const returns = readReturns(sentence, main);
  if (returns.length > 0) add('api-return', { returns }, unmet);
  const effect = readEffect(sentence, main);
  if (effect) add('api-effect', { effect });
  return found;
}
