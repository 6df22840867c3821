import type { Entities, Polarity, Relationship } from '../model/ontology.js';
import { readEffect, readReturns } from './language/claims.js';
import { readRoles, readTarget } from './language/conditions.js';
import type { MentionKind } from './language/mentions.js';
import { namesIn, type Sentence } from './language/sentences.js';
import { flatten, type Block } from './page/document.js';

/** The nine kinds of entity in a section. A permission's polarity comes from its relationships. */
export function collectEntities(
  blocks: Block[],
  sentences: Sentence[],
  relationships: Relationship[],
): Entities {
  const collect = (read: (sentence: Sentence) => string[] | string): string[] => [
    ...new Set(sentences.flatMap(read)),
  ];
  const named = (kind: MentionKind): string[] => collect((sentence) => namesIn(sentence, kind));
  return {
    versions: named('VERSION'),
    applications: collect(applicationsIn),
    apis: [...named('API'), ...named('FIELD')],
    permissions: named('PERMISSION').map((name) => ({
      name,
      polarity: polarityOf(name, relationships),
    })),
    attributes: named('ATTRIBUTE'),
    exceptions: named('EXCEPTION'),
    returns: collect((sentence) => readReturns(sentence, sentence.words)),
    figures: flatten(blocks).flatMap((block) => (block.kind === 'figure' && block.file) || []),
    effects: collect((sentence) => readEffect(sentence, sentence.words) ?? []),
  };
}

function applicationsIn(sentence: Sentence): string[] {
  const { minTargetSdk, maxTargetSdk } = readTarget(sentence);
  return [
    ...(minTargetSdk ? [`targetSdk>=${minTargetSdk}`] : []),
    ...(maxTargetSdk ? [`targetSdk<=${maxTargetSdk}`] : []),
    ...readRoles(sentence.words),
  ];
}

/** What the change means for an ordinary, current app: exemptions and legacy paths do not count. */
function polarityOf(name: string, relationships: Relationship[]): Polarity {
  const claims = relationships
    .filter(({ payload }) => !payload.roles && !payload.maxTargetSdk)
    .map(({ validation }) => validation);
  if (claims.some(({ replaces }) => replaces?.includes(name))) return 'removed';
  if (claims.some(({ requires }) => requires?.includes(name))) return 'required';
  return claims.some(({ waives }) => waives?.includes(name)) ? 'not-required' : 'mentioned';
}
