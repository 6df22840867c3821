import { createHash } from 'node:crypto';
import type { CompileRecord } from '../../model/spec/ontology.js';
import { SPEC_FORMAT, specSchema, type Spec } from '../../model/spec/spec.js';
import type { Change } from '../change.js';
import { pathOf } from '../context.js';

/** A key or a case of a spec. It is the unit that is either the compiler's or a person's. */
export interface Part {
  /** The keys down to it; for a case, `cases` and its name. */
  path: string[];
  value: unknown;
}

const DIGEST_LENGTH = 8;

/** A change as a spec, with the record by which the next compilation will know it. */
export function specOf(change: Change, release: number): Spec {
  const { heading, url, anchor, digest, cases, categories, entities, relationships } = change;
  const reasons = change.omissions.map(({ reason }) => reason).join('; ');
  const spec = {
    dpc: SPEC_FORMAT,
    title: heading,
    release,
    source: { url: url ?? undefined, anchor: anchor ?? undefined, digest },
    unobservable:
      cases.length > 0
        ? undefined
        : `No case was compiled: ${reasons || 'other specs have its cases'}.`,
    cases,
    ontology: { categories, entities, relationships },
  } satisfies Spec;
  const parts = partsOf(spec).map(({ path, value }) => `${hash(path)}:${hash(value)}`);
  const compiled: CompileRecord = {
    format: 1,
    section: identify(change),
    ...change.copy,
    parts: parts.join(' '),
  };
  const recorded = { ...spec, ontology: { ...spec.ontology, compiled } };
  specSchema.parse(recorded);
  return recorded;
}

export function partsOf({ title, source, unobservable, cases, ontology }: Spec): Part[] {
  const under = (path: string[], values: object = {}): Part[] =>
    Object.entries(values).map(([key, value]) => ({
      path: [...path, key],
      value: value as unknown,
    }));
  const { categories, entities, relationships } = ontology ?? {};
  return [
    ...under([], { title, unobservable }),
    ...under(['source'], source),
    ...cases.map((one) => ({ path: ['cases', one.name], value: one })),
    ...under(['ontology'], { categories, relationships }),
    ...under(['ontology', 'entities'], entities),
  ].filter(({ value }) => value !== undefined);
}

/** The digest of each part's value as it was last compiled, by the digest of its path. */
export function compiledParts({ ontology }: Spec): Map<string, string> {
  const pairs = ontology?.compiled?.parts.match(/\w+:\w+/g) ?? [];
  return new Map(pairs.map((pair) => pair.split(':') as [string, string]));
}

/** Whether a spec was compiled from this section. A copy of a page need not know its address. */
export function isCompiledFrom({ ontology }: Spec, change: Change): boolean {
  const [heading, page, top] = ontology?.compiled?.section.split('@') ?? [];
  const [wantedHeading, wantedPage] = identify(change).split('@');
  if (top && change.isPage && page && page === wantedPage) return true;
  return heading === wantedHeading && (!page || !wantedPage || page === wantedPage);
}

/** A digest that the order of keys does not change. */
export function hash(value: unknown): string {
  const text = JSON.stringify(value ?? null, (_, one: unknown) =>
    one && typeof one === 'object' && !Array.isArray(one)
      ? Object.fromEntries(Object.entries(one).sort(([a], [b]) => (a < b ? -1 : 1)))
      : one,
  );
  return createHash('sha256').update(text).digest('hex').slice(0, DIGEST_LENGTH);
}

/** From the heading and not the anchor, so that HTML and Markdown give one name. */
export function slugOf(heading: string): string {
  const words = heading.toLowerCase().match(/[a-z0-9]+/g) ?? ['change'];
  return words.join('-').slice(0, 80);
}

function identify({ heading, url, isPage }: Change): string {
  return `${hash(slugOf(heading))}@${url ? hash(pathOf(url)) : ''}${isPage ? '@top' : ''}`;
}
