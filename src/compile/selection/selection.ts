import { passagesOf, proseOf, type Block } from '../page/document.js';
import type { Section } from '../sections.js';
import { splitBullets } from './bullets.js';
import { judgeRelevance, type Place, type Relevance } from './relevance.js';

export interface Decision extends Relevance {
  section: Section;
  /** The headings above it, from the page's own down. */
  topics: string[];
  /** The change of which this is a subsection or a bullet. */
  parent?: Section;
}

const FURTHER_READING = /^((additional|other) resources|see also|learn more|related|references)\b/i;
const ADVICE =
  /^(test(ing)?|get started|best practices|faq|toggle|examples?|latest news)\b|\bnews and videos$/i;
const TOPIC =
  /^(?:(?:user|privacy|security|and|&|behavior|changes|updates|features|enhancements|framework) ?)+$/i;
const ANNOUNCES = /\b(changes|features|updates|improvements|capabilities|enhancements)\b/i;
const CATALOGUE_SECTIONS = 5;
const INTRODUCTION_WORDS = 60;
/** The deepest heading in a page's table of contents. */
const LISTED_LEVEL = 3;

/** Decides on each section of a page that describes one change, at whatever level it is. */
export function selectSections(root: Section, url = ''): Decision[] {
  const place = { topics: [], isPrivacyPage: /\/privacy\b(?!-and)/.test(url) };
  const introduction = decide({ ...root, subsections: [] }, place);
  if (root.subsections.every(({ heading }) => FURTHER_READING.test(heading))) return [introduction];
  const isGuide = !place.isPrivacyPage && !isCatalogue(root);
  const isPrivacyPage = isGuide ? introduction.isSelected : place.isPrivacyPage;
  const below = { topics: [root.heading], isPrivacyPage };
  return [
    ...(isGuide ? [introduction] : []),
    ...root.subsections.flatMap((one) => visit(one, below)),
  ];
}

/** A page of many changes, whose introduction is none itself. */
function isCatalogue({ heading, blocks, subsections }: Section): boolean {
  const [opening] = proseOf(blocks.filter(({ kind }) => kind === 'paragraph')).split('\n');
  if (!opening || subsections.some(({ heading }) => TOPIC.test(heading))) return true;
  if (subsections.some(({ heading }) => /^changes\b/i.test(heading))) return true;
  return ANNOUNCES.test(`${heading} ${opening}`) && subsections.length >= CATALOGUE_SECTIONS;
}

function visit(section: Section, place: Place): Decision[] {
  const { topics } = place;
  const leave = (reason: string): Decision => ({ section, topics, isSelected: false, reason });
  if (FURTHER_READING.test(section.heading)) return [leave('it is further reading')];
  if (ADVICE.test(section.heading)) return [leave('it is advice, and no change')];
  const below = { ...place, topics: [...topics, section.heading] };
  const subsections = (): Decision[] => section.subsections.flatMap((one) => visit(one, below));
  if (isGroup(section)) {
    const introduction = decide({ ...section, subsections: [] }, place);
    const isChange = introduction.isSelected && namesCode(section.blocks);
    return [isChange ? introduction : leave('it only groups other sections'), ...subsections()];
  }
  const decision = decide(section, place);
  const bullets = TOPIC.test(section.heading) ? splitBullets(section) : [];
  const parts = [...bullets.map((one) => decide(one, below)), ...subsections()];
  if (!decision.isSelected) return [decision, ...parts];
  const listed = parts.filter(
    (one) => one.section.level <= LISTED_LEVEL || bullets.includes(one.section),
  );
  return [decision, ...listed.map((one) => ({ ...one, parent: section }))];
}

function decide(section: Section, place: Place): Decision {
  const relevance = isSummary(section)
    ? { isSelected: false, reason: 'it only sums up other pages' }
    : judgeRelevance(section, place);
  return { section, topics: place.topics, ...relevance };
}

/** A group only introduces its subsections: its heading is a topic, or it states nothing itself. */
function isGroup({ heading, level, blocks, subsections }: Section): boolean {
  if (subsections.length === 0) return false;
  if (TOPIC.test(heading)) return true;
  const text = proseOf(withoutNotes(blocks));
  if (text.split(/\s+/).length > INTRODUCTION_WORDS) return false;
  if (level >= LISTED_LEVEL && ANNOUNCES.test(heading)) return true;
  return !text || (/\bthis section\b/i.test(text) && !namesCode(blocks));
}

function namesCode(blocks: Block[]): boolean {
  return passagesOf(withoutNotes(blocks)).some((spans) => spans.some(({ isCode }) => isCode));
}

function withoutNotes(blocks: Block[]): Block[] {
  return blocks.filter(({ kind }) => kind !== 'note');
}

/** A summary has a row or an item for each of many changes, which other pages describe. */
function isSummary({ blocks }: Section): boolean {
  const rows = blocks.flatMap((block) => (block.kind === 'table' ? block.rows : []));
  const linking = rows.filter((row) =>
    row.flat().some(({ href }) => /\/versions\//.test(href ?? '')),
  );
  return linking.length > 2 && linking.length > rows.length / 2;
}
