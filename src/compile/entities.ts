import type { Condition, Entities, Polarity, Relationship } from '../model/spec/ontology.js';
import { readEffect, readReturns } from './language/claims.js';
import { readRoles, readTarget } from './language/conditions.js';
import type { MentionKind } from './language/mention.js';
import { namesIn, type Sentence } from './language/sentences.js';
import { flatten, type Block } from './page/document.js';

const ACTION_OR_FLAG = /#(ACTION_|FLAG_)|_ACTION$/;
const CALLED_SO = /\bFIELD\d+ (?:\w+ )?(?:flag|intent action|broadcast)\b/g;

/** The nine kinds of entity in a section. A permission's polarity comes from its relationships. */
export function collectEntities(
  blocks: Block[],
  sentences: Sentence[],
  relationships: Relationship[],
  scope: Condition,
): Entities {
  const collect = (read: (sentence: Sentence) => string[] | string): string[] => [
    ...new Set(sentences.flatMap(read)),
  ];
  const named = (kind: MentionKind): string[] =>
    collect((sentence) => [
      ...namesIn(sentence, kind),
      ...sentence.linked.flatMap((one) => (one.kind === kind ? one.names : [])),
    ]);
  // Intent actions and flags are values that an app passes, and no API that a change applies to.
  const passed = collect((one) => namesIn(one, 'FIELD', one.words.match(CALLED_SO)?.join() ?? ''));
  const fields = named('FIELD').filter((one) => !ACTION_OR_FLAG.test(one) && !passed.includes(one));
  return {
    versions: named('VERSION'),
    applications: [...new Set([...describeTarget(scope), ...collect(applicationsIn)])],
    apis: [...named('API'), ...fields],
    permissions: named('PERMISSION').map((name) => ({
      name,
      polarity: polarityOf(name, relationships),
    })),
    attributes: named('ATTRIBUTE').filter((name, _, all) => !all.includes(`android:${name}`)),
    exceptions: named('EXCEPTION'),
    // A value in a condition ("unless it returns true") is no result of the change.
    returns: collect((one) =>
      readReturns(one, one.words.replace(/\b(if|unless|until) [^,]*?return \S+/, '')),
    ),
    figures: flatten(blocks).flatMap((block) => (block.kind === 'figure' && block.file) || []),
    effects: collect((sentence) => readEffect(sentence, sentence.words) ?? []),
  };
}

function applicationsIn(sentence: Sentence): string[] {
  return [...describeTarget(readTarget(sentence)), ...readRoles(sentence.words)];
}

function describeTarget({ minTargetSdk, maxTargetSdk }: Condition): string[] {
  return [
    ...(minTargetSdk ? [`targetSdk>=${minTargetSdk}`] : []),
    ...(maxTargetSdk ? [`targetSdk<=${maxTargetSdk}`] : []),
  ];
}

/** What the change means for an ordinary, current app: exemptions and legacy paths do not count. */
function polarityOf(name: string, relationships: Relationship[]): Polarity {
  const current = relationships.filter(({ payload }) => !payload.roles && !payload.maxTargetSdk);
  const says = (key: 'requires' | 'replaces' | 'waives'): boolean =>
    current.some(({ validation }) => validation[key]?.includes(name));
  const isMissed = current.some(
    ({ payload, validation }) =>
      payload.lacks?.includes(name) && (validation.throws ?? validation.returns),
  );
  if (says('replaces')) return 'removed';
  if (says('requires') || isMissed) return 'required';
  // A permission that only newer apps can do without has given way to the one that they need.
  const isSuperseded =
    current.some(({ validation }) => validation.requires) &&
    current.some(
      ({ payload, validation }) => payload.minTargetSdk && validation.waives?.includes(name),
    );
  if (isSuperseded) return 'removed';
  return says('waives') ? 'not-required' : 'mentioned';
}
