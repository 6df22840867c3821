import { Document, isScalar, visit, type Node } from 'yaml';
import type { Spec } from '../../model/spec/spec.js';

/** A list of names no longer than this goes on one line. */
const SHORT_LIST = 60;
const HEADER = ' Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.';

export function formatSpec(spec: Spec, header = HEADER): string {
  const document = new Document();
  document.contents = nodeOf(document, { ...spec, cases: spec.cases[0] && spec.cases });
  document.commentBefore = header;
  return textOf(document);
}

export function nodeOf(document: Document, value: unknown): Node {
  const node: Node = document.createNode(value, { aliasDuplicateObjects: false });
  visit(node, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar) && list.items.join(', ').length <= SHORT_LIST;
    },
  });
  return node;
}

export function textOf(document: Document): string {
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
