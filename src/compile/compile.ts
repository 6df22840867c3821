import { makeCases, NO_METHOD } from './cases/cases.js';
import type { Change, Source } from './change.js';
import { applyPageRefusals, followLinks, type ReadPage } from './context.js';
import { readSentences } from './language/sentences.js';
import type { Page } from './page/document.js';
import type { Platform } from './platform.js';
import { readChange } from './read-change.js';
import { findScope } from './relationships.js';
import { splitSections } from './sections.js';
import { withoutLaterReleases } from './selection/later-releases.js';
import { selectSections } from './selection/selection.js';
import { hash } from './specs/parts.js';

export interface Compilation {
  changes: Change[];
  /** Of the changes that were read by themselves: wholes, and the chapters of guides. */
  sources: Source[];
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
    sources: read.flatMap(sourcesOf),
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
  const { section: root, left } = withoutLaterReleases(splitSections(page), platform.apiLevel);
  const decisions = [...selectSections(root, page.url), ...left];
  const selected = decisions.filter(({ isSelected }) => isSelected);
  const scope = selected.length > 0 ? findScope(readSentences(root.blocks, platform)) : {};
  const changes = new Map(selected.map((one) => [one, readChange(one, page, scope, platform)]));
  return { page, scope, decisions, changes };
}

function sourcesOf({ changes, scope }: ReadPage): Source[] {
  return [...changes].flatMap(([{ section, topics, parent, isChapter }, change]) => {
    if (parent && !isChapter) return [];
    const guide = [...changes].find(([one]) => one.section === parent)?.[1];
    return { change, guide, section, topics, scope };
  });
}

function addCases({ changes }: ReadPage, platform: Platform): void {
  const wholes = new Map([...changes].map(([{ section }, change]) => [section, change]));
  const onPage = [...changes].flatMap(([{ parent, isChapter }, { relationships }]) =>
    parent && !isChapter ? [] : relationships,
  );
  for (const [{ section, parent, isChapter }, change] of changes) {
    Object.assign(change, makeCases(change, section, onPage, platform));
    const whole = parent && wholes.get(parent);
    if (!whole) continue;
    if (isChapter) gather(whole, change);
    // Read alone, a part misses the conditions that the text above it sets.
    else change.cases = whole.cases.filter(({ call }) => change.entities.apis.includes(call));
  }
}

/** What a guide's chapter yields, the guide yields. */
function gather(guide: Change, chapter: Change): void {
  const union = <T>(all: T[]): T[] => [...new Map(all.map((one) => [hash(one), one])).values()];
  guide.cases = union([...guide.cases, ...chapter.cases]);
  const omissions = union([...guide.omissions, ...chapter.omissions]);
  // That one chapter names no method is not true of a guide in which another does.
  const telling = omissions.filter(({ reason }) => !reason.startsWith(NO_METHOD));
  guide.omissions =
    telling.length + guide.cases.length > 0
      ? telling
      : [omissions.find(({ reason }) => reason !== NO_METHOD) ?? omissions[0]!];
}
