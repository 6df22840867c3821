import { levelOf, replaceVersions } from '../language/versions.js';
import type { Section } from '../sections.js';
import type { Decision } from './selection.js';

/** A page without its sections on releases after the given one, and the decision on each of those. */
export function withoutLaterReleases(
  section: Section,
  apiLevel: number,
): { section: Section; left: Decision[] } {
  const left: Decision[] = [];
  const subsections = section.subsections.flatMap((one) => {
    if (isAboutLater(one.heading, apiLevel)) {
      const reason = 'it is about a later release';
      left.push({ section: one, topics: [], isSelected: false, reason });
      return [];
    }
    const inner = withoutLaterReleases(one, apiLevel);
    left.push(...inner.left);
    return inner.section;
  });
  return { section: { ...section, subsections }, left };
}

function isAboutLater(heading: string, apiLevel: number): boolean {
  const versions: string[] = [];
  replaceVersions(heading, (version) => String(versions.push(version)));
  const isLater = (version: string): boolean =>
    !version.startsWith('<=') && levelOf(version) > apiLevel;
  return versions.length > 0 && versions.every(isLater);
}
