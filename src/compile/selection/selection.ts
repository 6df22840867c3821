import { passagesOf, proseOf, type Block, type Span } from '../page/document.js';
import type { Section } from '../sections.js';
import { isPointer, splitBullets } from './bullets.js';
import { judgeRelevance, type Place, type Relevance } from './relevance.js';

export interface Decision extends Relevance {
  section: Section;
  /** The headings above it, from the page's own down. */
  topics: string[];
  /** The change of which this is a subsection or a bullet. */
  parent?: Section;
  /** A guide's sections each have their own methods and conditions, so they are read apart. */
  isChapter?: boolean;
}

const FURTHER_READING = /^((additional|other) resources|see also|learn more|related|references)\b/i;
export const ADVICE =
  /^(test(ing)?|get started|best practices|faqs?|frequently asked|next steps?|what(?:['’]s| is) next|what (?:\w+ ){0,3}(?:do|know)$|how to (?:prepare|test|adapt)|actions? (?:required|needed|items)|toggle|examples?|latest news)\b|\bnews and videos$/i;
const TOPIC =
  /^(?:(?:user|privacy|security|and|&|behavior|changes|updates|features|enhancements|framework) ?)+$/i;
/** Headings that any change may have under it, and that name none. */
const ASPECT =
  /^(?:(?:details of |potential )?impact(?: (?:on|to|for) .+)?|affected \w+|(?:apps|apis) affected|who is affected|errors?|bugs|(?:known )?(?:issues|limitations)|troubleshooting|exemptions?|exceptions?|implementation(?: \w+)?|overview|introduction|background|summary|validation|customization|migration(?: steps)?|timeline|how it works|(?:supported )?use cases|(?:android \d+ |developer )?guidance)$/i;
const LISTS_CHANGES = /(?:\bchanges(?:-\w+)?|\/features|\/summary)\/?(?:[?#].*)?$/;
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
  const isGuide = root.subsections.every(isAspect) || (!place.isPrivacyPage && !isCatalogue(root));
  const isPrivacyPage = isGuide ? introduction.isSelected : place.isPrivacyPage;
  const below = { topics: [root.heading], isPrivacyPage };
  const sections = root.subsections.flatMap((one) => visit(one, below));
  if (!isGuide) return sections;
  const isOfOneChange =
    !ANNOUNCES.test(root.heading) && !LISTS_CHANGES.test(url) && (isPrivacyPage || url !== '');
  const evidence = [introduction, ...sections, ...aspectsOf(root, below)].find(
    ({ isSelected }) => isSelected,
  );
  if (!evidence || !(isOfOneChange || root.subsections.every(isAspect))) {
    return [introduction, ...sections];
  }
  const whole = { ...root, subsections: root.subsections.filter(isAspect) };
  return [
    { ...evidence, section: whole, topics: [], parent: undefined },
    ...sections.map((one) => (one.parent ? one : { ...one, parent: whole, isChapter: true })),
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
  if (isAspect(section)) return [leave('it is a side of the change above it')];
  const below = { ...place, topics: [...topics, section.heading] };
  const subsections = (): Decision[] => section.subsections.flatMap((one) => visit(one, below));
  if (isGroup(section)) {
    const introduction = decide({ ...section, subsections: [] }, place);
    const isChange = introduction.isSelected && namesCode(section.blocks);
    return [isChange ? introduction : leave('it only groups other sections'), ...subsections()];
  }
  const own = decide(section, place);
  const aspect = own.isSelected
    ? undefined
    : aspectsOf(section, below).find((one) => one.isSelected);
  const decision = aspect ? { ...aspect, section, topics } : own;
  const bullets = TOPIC.test(section.heading) ? splitBullets(section) : [];
  const parts = [...bullets.map((one) => decide(one, below)), ...subsections()];
  if (!decision.isSelected) return [decision, ...parts];
  const listed = parts.filter(
    (one) => one.section.level <= LISTED_LEVEL || bullets.includes(one.section),
  );
  return [decision, ...listed.map((one) => ({ ...one, parent: section }))];
}

function isAspect({ heading }: Section): boolean {
  return ASPECT.test(heading);
}

/** What they say counts for the section above them. */
function aspectsOf({ subsections }: Section, place: Place): Decision[] {
  return subsections.filter(isAspect).map((one) => decide(one, place));
}

function decide(section: Section, place: Place): Decision {
  const relevance = isSummary(section)
    ? { isSelected: false, reason: 'it only sums up other pages' }
    : judgeRelevance(section, place);
  return { section, topics: place.topics, ...relevance };
}

/** A group only introduces its subsections: its heading is a topic, or it states nothing itself. */
function isGroup({ heading, level, blocks, subsections }: Section): boolean {
  if (subsections.every(isAspect)) return false;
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
function isSummary({ heading, blocks }: Section): boolean {
  const pointsAway = (spans: Span[]): boolean =>
    spans.some(({ href }) => /\/versions\//.test(href ?? ''));
  const rows = blocks.flatMap((block) => (block.kind === 'table' ? block.rows : []));
  const linking = rows.filter((row) => pointsAway(row.flat()));
  if (linking.length > 2 && linking.length > rows.length / 2) return true;
  if (namesCode(blocks)) return false;
  const items = blocks.flatMap((block) => (block.kind === 'list' ? block.items : []));
  const lead = proseOf(blocks.filter(({ kind }) => kind === 'paragraph'));
  if (lead.split(/\s+/).length > INTRODUCTION_WORDS) return false;
  if (items.length > 0) return items.length > 2 && items.every(isPointer);
  return TOPIC.test(heading) && pointsAway(passagesOf(blocks).flat());
}
