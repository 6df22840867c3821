import { Document, isScalar, visit } from 'yaml';
import { SPEC_FORMAT, specSchema, type Spec } from '../model/spec.js';
import type { Change } from './compile.js';

/** A list of names no longer than this goes on one line. */
const SHORT_LIST = 60;

/** A change that has cases, as the YAML of a spec. */
export function formatSpec(change: Change, release: number): string {
  const { heading, url, anchor, digest, cases, categories, entities, relationships } = change;
  const spec: Spec = {
    dpc: SPEC_FORMAT,
    title: heading,
    release,
    source: { url: url ?? undefined, anchor: anchor ?? undefined, digest },
    cases,
    ontology: { categories, entities, relationships },
  };
  specSchema.parse(spec);
  const document = new Document(spec, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar) && list.items.join(', ').length <= SHORT_LIST;
    },
  });
  // As Prettier writes YAML, since a formatter's changes would count as edits.
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
