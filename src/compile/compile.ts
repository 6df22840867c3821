import { makeCases } from './cases/cases.js';
import type { Change } from './change.js';
import { applyPageRefusals, followLinks, type ReadPage } from './context.js';
import { readSentences } from './language/sentences.js';
import type { Page } from './page/document.js';
import type { Platform } from './platform.js';
import { readChange } from './read-change.js';
import { findScope } from './relationships.js';
import { splitSections } from './sections.js';
import { selectSections } from './selection/selection.js';

export interface Compilation {
  changes: Change[];
  /** Why each section was taken or left. */
  sections: { page: string; heading: string; isSelected: boolean; reason: string }[];
}

/** The privacy changes on a release's pages. The same pages always give the same result. */
export function compilePages(pages: Page[], platform: Platform): Compilation {
  const read = pages.map((page) => readPage(page, platform));
  read.forEach(applyPageRefusals);
  followLinks(read);
  for (const page of read) addCases(page, platform);
  return {
    changes: read.flatMap(({ changes }) => [...changes.values()]),
    sections: read.flatMap(({ page, decisions }) =>
      decisions.map(({ section: { heading }, isSelected, reason }) => ({
        page: page.source ?? '',
        heading,
        isSelected,
        reason,
      })),
    ),
  };
}

function readPage(page: Page, platform: Platform): ReadPage {
  const root = splitSections(page);
  const decisions = selectSections(root, page.url);
  const selected = decisions.filter(({ isSelected }) => isSelected);
  const scope = selected.length > 0 ? findScope(readSentences(root.blocks, platform)) : {};
  const changes = new Map(selected.map((one) => [one, readChange(one, page, scope, platform)]));
  return { page, decisions, changes };
}

function addCases({ changes }: ReadPage, platform: Platform): void {
  const wholes = new Map([...changes].map(([{ section }, change]) => [section, change]));
  const onPage = [...changes.values()].flatMap((one) => (one.partOf ? [] : one.relationships));
  for (const [{ parent }, change] of changes) {
    Object.assign(change, makeCases(change, onPage, platform));
    const whole = parent && wholes.get(parent);
    // Read alone, a part misses the conditions that the text above it sets.
    if (whole) change.cases = whole.cases.filter(({ call }) => change.entities.apis.includes(call));
  }
}
