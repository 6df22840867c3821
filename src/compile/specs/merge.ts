import {
  isMap,
  isNode,
  isSeq,
  parseDocument,
  visit,
  YAMLSeq,
  type Document,
  type Node,
  type YAMLMap,
} from 'yaml';
import type { SpecFile } from '../../files/spec-file.js';
import type { Case, Spec } from '../../model/spec/spec.js';
import { compiledParts, hash, partsOf, type Part } from './parts.js';
import { nodeOf, textOf } from './spec-text.js';

export interface Merge {
  text: string;
  /** The keys and cases that both a person and the page have changed. The person's stand. */
  conflicts: string[];
}

const RECORD = ['ontology', 'compiled'];

/**
 * A three-way merge of a spec as it was last compiled, as it is now, and as it compiles now. A part
 * follows the page only while it is as it was compiled. `stays` tells the cases that an earlier
 * compilation made in a way that this one did not repeat.
 */
export function mergeSpec(
  file: SpecFile,
  compiled: Spec,
  stays: (one: Case) => boolean = () => false,
): Merge {
  const { fresh, kept } = withKept(file.data, compiled, stays);
  const document = parseDocument(file.text, { merge: true });
  const base = compiledParts(file.data);
  const byPath = (spec: Spec): Map<string, Part> =>
    new Map(partsOf(spec).map((part) => [hash(part.path), part]));
  const [current, wanted] = [byPath(file.data), byPath(fresh)];
  const digestOf = (part: Part | undefined): string | undefined => part && hash(part.value);
  const conflicts: string[] = [];
  let isChanged = hash(file.data.ontology?.compiled) !== hash(fresh.ontology?.compiled);
  for (const [key, { path }] of new Map([...current, ...wanted])) {
    const [was, is, next] = [base.get(key), digestOf(current.get(key)), digestOf(wanted.get(key))];
    if (next === was || next === is || kept.has(key)) continue;
    if (is === was && !hasAnchor(findNode(document, path))) {
      put(document, path, wanted.get(key)?.value);
      isChanged = true;
    } else if (is) {
      conflicts.push(path[0] === 'cases' ? `the case "${path[1]}"` : path.join('.'));
    }
  }
  if (!isChanged) return { text: file.text, conflicts };
  put(document, RECORD, fresh.ontology?.compiled);
  reconcile(document, file.data, fresh);
  return { text: textOf(document), conflicts };
}

/** The keys of the cases that stay, and the spec with a record that goes on telling of them. */
function withKept(
  current: Spec,
  compiled: Spec,
  stays: (one: Case) => boolean,
): { fresh: Spec; kept: Set<string> } {
  const [base, next] = [compiledParts(current), compiledParts(compiled)];
  const keys = current.cases.filter(stays).map(({ name }) => hash(['cases', name]));
  const kept = new Set(keys.filter((key) => base.has(key) && !next.has(key)));
  if (kept.size === 0) return { fresh: compiled, kept };
  next.delete(hash(['unobservable']));
  // A case that was deleted is remembered too, so that it stays deleted.
  const present = new Set(partsOf(current).map(({ path }) => hash(path)));
  const lasting = [...base].filter(([key]) => next.has(key) || kept.has(key) || !present.has(key));
  const parts = [...new Map([...lasting, ...next])].map((pair) => pair.join(':')).join(' ');
  const ontology = { ...compiled.ontology!, compiled: { ...compiled.ontology!.compiled!, parts } };
  return { fresh: { ...compiled, unobservable: undefined, ontology }, kept };
}

/** A spec has cases or a reason for having none, and never both. */
function reconcile(document: Document, before: Spec, fresh: Spec): void {
  const cases = document.get('cases');
  if (!isSeq(cases) || cases.items.length === 0) {
    if (document.has('unobservable')) return;
    put(document, ['unobservable'], fresh.unobservable ?? 'Its compiled cases were deleted.');
  } else if (document.has('unobservable')) {
    const isCompiled =
      compiledParts(before).get(hash(['unobservable'])) === hash(before.unobservable);
    if (before.unobservable && !isCompiled)
      addComments(cases, [` Was unobservable: ${before.unobservable}`]);
    put(document, ['unobservable'], undefined);
  }
}

/** Replaces, adds or removes a part. Its comments move to what takes its place. */
function put(document: Document, path: string[], value: unknown): void {
  const old = findNode(document, path);
  const node = value === undefined ? undefined : nodeOf(document, value);
  const comments = commentsIn(old);
  if (path[0] === 'cases') {
    const existing = document.get('cases');
    const cases = isSeq(existing) ? existing : new YAMLSeq();
    if (cases !== existing) document.set('cases', cases);
    const index = old ? cases.items.indexOf(old) : cases.items.length;
    cases.items.splice(index, 1, ...(node ? [node] : []));
    cases.flow = false;
    addComments(node ?? cases, comments);
  } else if (node) {
    document.setIn(path, node);
    addComments(node, comments);
  } else {
    const parent = document.getIn(path.slice(0, -1)) as YAMLMap;
    const key = parent.items.find((pair) => pair.value === old)?.key;
    document.deleteIn(path);
    addComments(document, [...commentsIn(key), ...comments]);
  }
}

function findNode(document: Document, path: string[]): unknown {
  if (path[0] !== 'cases') return document.getIn(path, true);
  const cases = document.get('cases');
  return isSeq(cases)
    ? cases.items.find((one) => isMap(one) && one.get('name') === path[1])
    : undefined;
}

function nodesIn(root: unknown): Node[] {
  const nodes: Node[] = [];
  if (isNode(root)) visit(root, { Node: (_, node) => void nodes.push(node) });
  return nodes;
}

/** Other parts may refer to an anchor, so what holds one must stay. */
function hasAnchor(root: unknown): boolean {
  return nodesIn(root).some((node) => 'anchor' in node && node.anchor);
}

function commentsIn(root: unknown): string[] {
  return nodesIn(root).flatMap(({ commentBefore, comment }) =>
    [commentBefore, comment].flatMap((text) => text ?? []),
  );
}

function addComments(holder: Node | Document, comments: string[]): void {
  if (comments.length === 0) return;
  holder.commentBefore = [holder.commentBefore ?? [], comments].flat().join('\n');
}
