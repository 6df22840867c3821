import type { CompileRecord, Condition, Ontology } from '../model/spec/ontology.js';
import type { Case } from '../model/spec/spec.js';
import type { Section } from './sections.js';

/** One documented privacy change. */
export interface Change extends Omit<Ontology, 'compiled'> {
  heading: string;
  /** Null in Markdown, which has no anchors. */
  anchor: string | null;
  url: string | null;
  digest: string;
  /** Why the section counts as a privacy change. */
  reason: string;
  /** The heading of the change of which this is a subsection or a bullet. */
  partOf: string | null;
  /** Whether it is a page, or a page's introduction, whose title depends on the copy. */
  isPage: boolean;
  /** The addresses of the other pages from which it took relationships. */
  follows: string[];
  /** What limits a comparison with another copy of the page. */
  copy: Pick<CompileRecord, 'lost' | 'spelled'>;
  /** Names that the nearest jar lacks, in a release that has no jar of its own. */
  unresolved: string[];
  faults: Fault[];
  cases: Case[];
  omissions: Omission[];
}

/** The text from which a change was read. */
export interface Source {
  change: Change;
  /** The change of which it is a chapter. */
  guide?: Change;
  section: Section;
  /** The headings above it. */
  topics: string[];
  /** What its whole page is confined to. */
  scope: Condition;
}

/** Something that a section promises and no case tests. */
export interface Omission {
  reason: string;
  apis: string[];
}

/** A mistake in the documentation. */
export interface Fault {
  kind: 'absent-api' | 'ambiguous-overload' | 'undefined-permission' | 'annotation-disagrees';
  /** The method or the permission. */
  subject: string;
  message: string;
}
