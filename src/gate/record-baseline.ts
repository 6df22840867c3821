import { isScalar, isSeq, parseDocument, type Document, type YAMLMap, type YAMLSeq } from 'yaml';
import type { Build } from '../model/build.js';
import { DpcError } from '../model/errors.js';
import type { CaseResult } from '../model/results.js';
import { isJudged, STATUS } from '../model/verdict.js';
import {
  BASELINE_FORMAT,
  hasExpired,
  isFor,
  type Acceptance,
  type BaselineEntry,
} from './baseline-file.js';
import { findingOf } from './sight.js';

const EMPTY = `# Accepted findings, and the cases that must stay judged. "dpc baseline" keeps your comments.
dpc-baseline: ${BASELINE_FORMAT}
builds: []
end: true
`;

export interface Decision {
  /** Why the new findings are accepted. */
  reason?: string;
  expires?: string;
  /** Accept only the new findings whose spec or case name holds this text. */
  only?: string;
  now: Date;
}

export interface BaselineChange {
  change: 'accepted' | 'not accepted' | 'fixed' | 'no longer judged';
  spec: string;
  name: string;
  target: string;
}

/** A baseline's text after a run's results. What the run says nothing of stays as it was. */
export function recordBaseline(
  text: string | undefined,
  cases: CaseResult[],
  decision: Decision,
): { text: string; changes: BaselineChange[] } {
  const document = parseDocument(text ?? EMPTY);
  const entries = new Map<string, YAMLMap>();
  const changes = cases.flatMap((result) => {
    const { spec, name, target, build, verdict } = result;
    // An error says nothing of the build.
    if (!build || STATUS[verdict] === 'error') return [];
    const entry = entries.get(target) ?? entryFor(document, build);
    entries.set(target, entry);
    const wasJudged = setJudged(document, entry, result);
    const change = updateAcceptance(
      document,
      listAt(document, entry, 'accepted'),
      result,
      decision,
    );
    const told = wasJudged && !isJudged(verdict) ? 'no longer judged' : change;
    return told ? [{ change: told, spec, name, target }] : [];
  });
  return { text: document.toString({ lineWidth: 0 }), changes };
}

function entryFor(document: Document, build: Build): YAMLMap {
  const builds = listAt(document, document.contents as YAMLMap, 'builds') as YAMLSeq<YAMLMap>;
  const found = builds.items.find((item) => isFor(item.toJS(document) as BaselineEntry, build));
  const { product, apiLevel, kind, permissionController } = build;
  if (found && permissionController) found.set('permissionController', permissionController);
  if (found) return found;
  const entry = document.createNode({
    product,
    apiLevel,
    kind,
    permissionController,
    accepted: [],
    judged: {},
  });
  builds.add(entry);
  return entry;
}

/** Gives whether the case was judged before. */
function setJudged(document: Document, entry: YAMLMap, result: CaseResult): boolean {
  const { spec, name, verdict } = result;
  if (!entry.has('judged')) entry.set('judged', document.createNode({}));
  const judged = entry.get('judged') as YAMLMap;
  judged.flow = false;
  const names = listAt(document, judged, spec);
  const index = names.items.findIndex((item) => isScalar(item) && item.value === name);
  if (index < 0 && isJudged(verdict)) names.add(document.createNode(name));
  if (index >= 0 && !isJudged(verdict)) names.delete(index);
  if (names.items.length === 0) judged.delete(spec);
  return index >= 0;
}

function updateAcceptance(
  document: Document,
  accepted: YAMLSeq,
  result: CaseResult,
  { reason, expires, only, now }: Decision,
): BaselineChange['change'] | undefined {
  const { spec, name, verdict, acceptance } = result;
  const items = accepted.toJS(document) as Acceptance[];
  const index = items.findIndex((item) => item.spec === spec && item.case === name);
  const earlier = items[index];
  if (STATUS[verdict] !== 'failure') {
    if (!earlier) return undefined;
    accepted.delete(index);
    return verdict === 'enforced' ? 'fixed' : 'no longer judged';
  }
  const finding = findingOf(result);
  if (earlier?.finding === finding && !hasExpired(earlier, now)) return undefined;
  // A finding that another baseline accepted keeps its reason.
  const carried = acceptance && !hasExpired(acceptance, now) ? acceptance : undefined;
  if (!carried && only !== undefined && !`${spec} ${name}`.includes(only)) return 'not accepted';
  if (!carried && !reason) {
    const message = `${spec}: "${name}" is ${verdict}. Say why that is accepted, with --reason.`;
    throw new DpcError('REASON_MISSING', message);
  }
  const node = document.createNode({
    spec,
    case: name,
    finding,
    ...(carried ?? { reason, expires }),
  });
  const { commentBefore } = (accepted.items[index] ?? {}) as Partial<YAMLMap>;
  accepted.set(earlier ? index : items.length, Object.assign(node, { commentBefore }));
  return 'accepted';
}

/** The list under a key, made if it is missing, and written one item a line. */
function listAt(document: Document, parent: YAMLMap, key: string): YAMLSeq {
  const found = parent.get(key);
  const list = isSeq(found) ? found : document.createNode<unknown[]>([]);
  if (!isSeq(found)) parent.set(key, list);
  list.flow = false;
  return list;
}
