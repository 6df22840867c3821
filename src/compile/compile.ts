import type { Ontology } from '../model/ontology.js';
import type { Case } from '../model/spec.js';
import type { Sdk } from '../sdk/api.js';
import { makeCases, type Omission } from './cases.js';
import { categorise } from './categories.js';
import { collectEntities } from './entities.js';
import { readSentences } from './language/sentences.js';
import type { Block, Page } from './page/document.js';
import { findRelationships, findScope } from './relationships.js';
import { contentOf, digestOf, splitSections } from './sections.js';
import { selectSections } from './selection.js';

/** One documented privacy change. */
export interface Change extends Ontology {
  heading: string;
  /** Null in Markdown, which has no anchors. */
  anchor: string | null;
  url: string | null;
  digest: string;
  /** Why the section counts as a privacy change. */
  reason: string;
  cases: Case[];
  omissions: Omission[];
}

/** The privacy changes on a page. The same page and SDK always give the same result. */
export function compilePage(page: Page, sdk: Sdk): Change[] {
  const root = splitSections(page);
  const scope = findScope(readSentences(root.blocks, sdk));
  const selected = selectSections(root).filter(({ isSelected }) => isSelected);
  return selected.map(({ section, topics, reason }) => {
    // A heading further up may say which versions the section is about.
    const above = topics.map((text, level): Block => ({ kind: 'heading', level, text }));
    const blocks = [...above, ...contentOf(section, topics.length)];
    const sentences = readSentences(blocks, sdk);
    const relationships = findRelationships(sentences, scope);
    const entities = collectEntities(blocks, sentences, relationships);
    const ontology = { categories: categorise(entities), entities, relationships };
    return {
      heading: section.heading,
      anchor: section.anchor ?? null,
      url: page.url && /^https?:\/\//.test(page.url) && URL.canParse(page.url) ? page.url : null,
      digest: digestOf(section),
      reason,
      ...ontology,
      ...makeCases(ontology, sdk),
    };
  });
}
