import type { Condition } from '../model/spec/ontology.js';
import { categorise } from './categories.js';
import type { Change } from './change.js';
import { collectEntities } from './entities.js';
import { findFaults } from './faults.js';
import { namesOfLaterReleases } from './language/conditions.js';
import { readSentences } from './language/sentences.js';
import type { Page } from './page/document.js';
import type { Platform } from './platform.js';
import { findRelationships } from './relationships.js';
import { blocksUnder, digestOf } from './sections.js';
import type { Decision } from './selection/selection.js';

/** What one section says by itself. It has no cases yet, since those draw on other sections. */
export function readChange(
  { section, topics, reason, parent }: Decision,
  page: Page,
  scope: Condition,
  platform: Platform,
): Change {
  const blocks = blocksUnder(topics, section);
  const sentences = readSentences(blocks, platform);
  const relationships = findRelationships(sentences, scope);
  const entities = collectEntities(blocks, sentences, relationships, scope);
  const mentions = sentences[0]?.mentions ?? [];
  const spelled = [...new Set(mentions.flatMap((one) => (one.isSpelled ? one.names : [])))];
  const later = namesOfLaterReleases(sentences);
  const current = mentions.filter(({ names }) => !names.some((name) => later.has(name)));
  const { lost = [] } = page;
  return {
    heading: section.heading,
    anchor: section.anchor ?? null,
    url: page.url && /^https?:\/\//.test(page.url) && URL.canParse(page.url) ? page.url : null,
    digest: digestOf(section),
    reason,
    partOf: parent?.heading ?? null,
    isPage: section.level === 1,
    categories: categorise(entities),
    entities,
    relationships,
    follows: [],
    copy: { ...(lost.length > 0 && { lost }), ...(spelled.length > 0 && { spelled }) },
    ...findFaults(current, relationships, platform),
    cases: [],
    omissions: [],
  };
}
