import { passagesOf, proseOf, type Block } from './page/document.js';
import { contentOf, type Section } from './sections.js';

/** Whether a section is a privacy change, and why. */
export interface Decision {
  section: Section;
  /** The headings above it, from the page's title down. */
  topics: string[];
  isSelected: boolean;
  reason: string;
}

// The keywords and exclusions are DopCheck's (Yan et al., FSE 2024, section 3.1.1).
const KEYWORD =
  /\b(privacy|personal (?:data|information)|identifi(?:ers?|able)|data protection|permission management|user tracking)\b/i;
const SECURITY = /\bsecurity\b/i;
const EXCLUDED = /\b(security improvements?|vulnerability fix(?:es)?|system maintenance)\b/i;

const GATE =
  /\b(?:must|needs?|requires?|required|without|denie[sd]|grant(?:s|ed)?)\b[^.\n]{0,100}\b(permission|consent)/i;
const USER_DATA =
  /\b(permissions?|consent|sensitive|users?|location|camera|microphone|clipboard|sensors?|backup|cookies?)\b/i;
const FURTHER_READING = /^(additional resources|see also|learn more|related)\b/i;
const TOPIC = /^(?:(?:user|privacy|security|and|&|behavior|changes|updates|features) ?)+$/i;
const INTRODUCTION_WORDS = 45;

/** Decides on each section of a page that describes one change, at whatever level it is. */
export function selectSections(root: Section): Decision[] {
  const isOneChange = root.subsections.every(({ heading }) => FURTHER_READING.test(heading));
  if (isOneChange) return [decide({ ...root, subsections: [] }, [])];
  const subsections = root.subsections.flatMap((section) => visit(section, [root.heading]));
  return [...visitIntroduction(root, []), ...subsections];
}

function visit(section: Section, topics: string[]): Decision[] {
  if (FURTHER_READING.test(section.heading)) return [];
  const descend = (): Decision[] =>
    section.subsections.flatMap((one) => visit(one, [...topics, section.heading]));
  if (isGroup(section)) return [...visitIntroduction(section, topics), ...descend()];
  const decision = decide(section, topics);
  return decision.isSelected ? [decision] : [decision, ...descend()];
}

/** The text above a group's subsections is a change of its own if it names something in code. */
function visitIntroduction(group: Section, topics: string[]): Decision[] {
  return namesCode(group.blocks) ? [decide({ ...group, subsections: [] }, topics)] : [];
}

/** A group only introduces its subsections: its heading is a topic, or it says little. */
function isGroup({ heading, blocks, subsections }: Section): boolean {
  if (subsections.length === 0) return false;
  const words = proseOf(withoutNotes(blocks)).split(/\s+/);
  return TOPIC.test(heading) || (!namesCode(blocks) && words.length <= INTRODUCTION_WORDS);
}

function namesCode(blocks: Block[]): boolean {
  return passagesOf(withoutNotes(blocks)).some((spans) => spans.some(({ isCode }) => isCode));
}

function withoutNotes(blocks: Block[]): Block[] {
  return blocks.filter(({ kind }) => kind !== 'note');
}

/** A summary is a table with a row for each of many changes, which other pages describe. */
function isSummary({ blocks }: Section): boolean {
  const rows = blocks.flatMap((block) => (block.kind === 'table' ? block.rows : []));
  const linking = rows.filter((row) =>
    row.flat().some(({ href }) => /\/versions\//.test(href ?? '')),
  );
  return linking.length > 2 && linking.length > rows.length / 2;
}

function decide(section: Section, topics: string[]): Decision {
  const take = (reason: string): Decision => ({ section, topics, isSelected: true, reason });
  const leave = (reason: string): Decision => ({ section, topics, isSelected: false, reason });
  const content = `${section.heading}\n${proseOf(contentOf(section))}`;
  if (content.trim() === section.heading) return leave('it has no text');
  if (isSummary(section)) return leave('it only sums up other pages');
  const text = `${section.heading}\n${proseOf(section.blocks)}`;
  const excluded = EXCLUDED.exec(section.heading);
  if (excluded) return leave(`its heading says "${excluded[0]}"`);
  const keyword = KEYWORD.exec(text);
  if (keyword) return take(`it says "${keyword[0]}"`);
  if (GATE.test(text)) return take('it puts something behind a permission or consent');
  const topic = topics.findLast((one) => KEYWORD.test(one) || SECURITY.test(one));
  if (!topic) return leave('it has no privacy keyword, and asks for no permission or consent');
  if (SECURITY.test(topic) && !USER_DATA.test(content)) return leave('it is about security alone');
  return take(`it is under "${topic}"`);
}
