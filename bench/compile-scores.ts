import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Change } from '../src/compile/change.js';
import { compilePages } from '../src/compile/compile.js';
import { loadPages } from '../src/compile/page/load.js';
import { loadPlatform } from '../src/compile/platform.js';
import type { Relationship } from '../src/model/spec/ontology.js';

type Triple = [subject: string, predicate: string, object: string];

interface Label {
  file: string;
  heading: string;
  isPrivacyChange: boolean;
  apis: string[];
  affectedApis: string[];
  permissions: { name: string; polarity: string }[];
  attributes: string[];
  exceptions: string[];
  returns: string[];
  appCondition: string;
  relations: Triple[];
}

/** What was found and labelled, found only, and labelled only. */
export interface Tally {
  right: string[];
  extra: string[];
  missed: string[];
}

export interface Scores {
  sections: Tally;
  entities: Tally;
  relationships: Tally;
  /** The labelled relations that are of none of the five kinds. */
  otherRelations: number;
}

/** The labels' predicates are free text. These are the ones that mean one of the five kinds. */
const CLAIMS: [RegExp, string][] = [
  [/^(does not require|needs$)/, 'waives'],
  [/^(requires|must declare|needs only)/, 'requires'],
  [/^replaces/, 'replaces'],
  [/^throws/, 'throws'],
  [/^returns/, 'returns'],
  [/^effect/, 'effect'],
];
const PERMISSION = /\b[A-Z]+(?:_[A-Z]+)+\b/g;

/** Compiles each labelled page alone, and compares its sections with their labels. */
export async function scoreLabels(docs: string): Promise<Scores> {
  const labels = JSON.parse(await readFile(join(docs, 'labels.json'), 'utf8')) as Label[];
  const tally = (): Tally => ({ right: [], extra: [], missed: [] });
  const scores = {
    sections: tally(),
    entities: tally(),
    relationships: tally(),
    otherRelations: 0,
  };
  for (const file of new Set(labels.map((label) => label.file))) {
    const release = Number(/\d+/.exec(file));
    const pages = await loadPages([join(docs, file)], release);
    const { changes } = compilePages(pages, await loadPlatform(release));
    for (const label of labels.filter((one) => one.file === file)) {
      const { heading, isPrivacyChange, relations } = label;
      const change = changes.find((one) => one.heading === heading);
      compare(scores.sections, heading, change ? [''] : [], isPrivacyChange ? [''] : []);
      if (!isPrivacyChange) continue;
      compare(
        scores.entities,
        heading,
        change ? entitiesOf(change.entities) : [],
        entitiesOf(label),
      );
      const labelled = relations.map((triple) => labelledFacts(triple, label));
      scores.otherRelations += labelled.filter((facts) => facts.length === 0).length;
      compare(
        scores.relationships,
        heading,
        change?.relationships.flatMap(factsOf) ?? [],
        labelled.flat(),
      );
    }
  }
  return scores;
}

function compare(tally: Tally, heading: string, found: string[], labelled: string[]): void {
  for (const fact of new Set([...found, ...labelled])) {
    const list = !labelled.includes(fact) ? 'extra' : found.includes(fact) ? 'right' : 'missed';
    tally[list].push(`${heading}: ${fact}`);
  }
}

/** A permission counts only with the right polarity. */
function entitiesOf({
  apis,
  permissions,
  attributes,
  exceptions,
  returns,
}: Label | Change['entities']): string[] {
  const polar = permissions.map(({ name, polarity }) => `${name} ${polarity}`);
  return [...apis.map(memberOf), ...polar, ...attributes, ...exceptions, ...returns];
}

/** One fact for each method: its claim, the claim's value, and the target SDK. */
function factsOf({ payload, validation }: Relationship): string[] {
  const { apis = ['app'], minTargetSdk, maxTargetSdk } = payload;
  const { requires, replaces, waives, throws, returns, effect } = validation;
  const target = maxTargetSdk ? `<=${maxTargetSdk}` : minTargetSdk ? `>=${minTargetSdk}` : '';
  const claims = [
    requires && `requires ${requires.toSorted().join()}${target}`,
    waives && 'waives',
    throws && `throws ${throws.replace(/.*\./, '')}${target}`,
    returns && `returns ${returns.join(' or ').replace('non-null, ', '')}${target}`,
    effect && 'effect',
  ].filter(Boolean);
  const facts = apis.flatMap((api) => claims.map((claim) => `${shortMemberOf(api)} ${claim}`));
  return replaces ? [...facts, `replaces ${replaces.join()}`] : facts;
}

function labelledFacts([subject, predicate, object]: Triple, label: Label): string[] {
  const claim = CLAIMS.find(([pattern]) => pattern.test(predicate))?.[1];
  if (claim === 'replaces') return [`replaces ${object}`];
  const isAffected = /^(affectedApis|device or profile|app with carrier)/.test(subject);
  const apis = isAffected ? label.affectedApis : subject.includes('#') ? [subject] : [];
  if (!claim || (apis.length === 0 && claim !== 'requires')) return [];
  // A relation that leaves its target SDK to the section's `appCondition` is under that.

  const stated =
    /targetSdk([<>]=\d+)/.exec(predicate) ?? /^targetSdk([<>]=\d+)/.exec(label.appCondition);
  const value = claim === 'requires' ? object.match(PERMISSION)?.sort().join() : object;
  const target = stated?.[1] ?? '';
  const fact = claim === 'effect' || claim === 'waives' ? claim : `${claim} ${value}${target}`;
  return (apis.length > 0 ? apis : ['app']).map((api) => `${shortMemberOf(api)} ${fact}`);
}

function memberOf(api: string): string {
  return api.replace(/\(.*/, '').replaceAll('$', '.');
}

function shortMemberOf(api: string): string {
  return memberOf(api).replace(/^[a-z0-9.]+\./, '');
}
