import { posix } from 'node:path';
import type { Condition, Relationship } from '../model/spec/ontology.js';
import type { Change } from './change.js';
import { passagesOf, type Page } from './page/document.js';
import { contentOf } from './sections.js';
import type { Decision } from './selection/selection.js';

export interface ReadPage {
  page: Page;
  scope: Condition;
  decisions: Decision[];
  changes: Map<Decision, Change>;
}

/** A guide's introduction may say once how every call on the page is refused. */
export function applyPageRefusals({ changes }: ReadPage): void {
  const introduction = [...changes].find(([{ section }]) => section.level === 1)?.[1];
  const refusals = (introduction?.relationships ?? []).filter(
    ({ payload, validation }) => validation.throws && !payload.apis && !payload.unread,
  );
  for (const change of changes.values()) {
    const added = change.relationships.flatMap(({ payload, validation: { requires, partial } }) =>
      refusals
        .filter(({ payload: { lacks } }) => lacks?.some((name) => requires?.includes(name)))
        .filter(() => payload.apis && !partial)
        .map((refusal) => ({ ...refusal, payload: { ...payload, lacks: requires } })),
    );
    change.relationships.push(...added);
  }
}

/** A change that names a permission and no method takes the methods from the pages that it links. */
export function followLinks(pages: ReadPage[]): void {
  const rules = new Map(
    pages.map(({ page, changes }) => [
      pathOf(page.url),
      { page, relationships: [...changes.values()].flatMap((one) => one.relationships) },
    ]),
  );
  // Pages still link to the addresses that guides had before they moved to other folders.
  const findMoved = (path: string): ReturnType<typeof rules.get> => {
    const namesakes = [...rules.keys()].filter(
      (one) => posix.basename(one) === posix.basename(path),
    );
    return namesakes.length === 1 && !path.includes('/versions/')
      ? rules.get(namesakes[0]!)
      : undefined;
  };
  for (const { page, changes } of pages) {
    for (const [{ section }, change] of changes) {
      if (change.relationships.some(({ payload }) => payload.apis)) continue;
      const links = passagesOf(contentOf(section)).flatMap((spans) => spans.map((one) => one.href));
      for (const path of new Set(links.map(pathOf))) {
        const linked = path ? (rules.get(path) ?? findMoved(path)) : undefined;
        if (!linked?.page.url || linked.page === page || change.follows.includes(linked.page.url))
          continue;
        const adopted = linked.relationships.filter((one) => isAbout(change, one));
        if (adopted.length > 0) change.follows.push(linked.page.url);
        change.relationships.push(...adopted);
      }
    }
  }
}

/** An address without its site, language and fragment. */
export function pathOf(address: string | null | undefined): string {
  return (address ?? '')
    .replace(/^\w+:\/\/[^/]+|[?#].*/g, '')
    .replace(/(\.html|\.md\.txt|\/)$/, '');
}

function isAbout({ entities }: Change, { payload, validation }: Relationship): boolean {
  const permissions = validation.requires ?? payload.lacks ?? [];
  return (
    payload.apis !== undefined &&
    entities.permissions.some(
      ({ name, polarity }) => polarity !== 'removed' && permissions.includes(name),
    )
  );
}
