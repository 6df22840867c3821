import { parseStringPromise } from 'xml2js';
import { DpcError, messageOf } from '../common/errors.js';
import { readTextFile } from '../files/text-file.js';

const LIMIT_BYTES = 64 * 2 ** 20;

/** Tradefed has names of its own for skips; Marathon keeps earlier tries in Surefire's form. */
const FAILURES = ['failure', 'error', 'flakyFailure', 'flakyError', 'rerunFailure', 'rerunError'];
const SKIPS = ['skipped', 'ignored', 'assumption_failure'];

/** One try of one test, as another runner reported it. */
export interface ReportedTest {
  /** `class#method`. */
  id: string;
  status: 'passed' | 'failed' | 'skipped';
  /** The message and stack of a failure or a skip. */
  text: string;
}

/** An element, as xml2js gives it with `explicitCharkey`. An empty one is a string. */
type XmlNode = { $?: Record<string, string>; _?: string } & Record<string, unknown>;

export async function readJUnit(file: string): Promise<ReportedTest[]> {
  const text = await readTextFile(file, LIMIT_BYTES);
  const root = (await parseStringPromise(text, { explicitCharkey: true }).catch((error) => {
    const cause = messageOf(error).replaceAll('\n', ', ');
    throw new DpcError('JUNIT_INVALID', `${file} is cut short, or is not XML: ${cause}.`);
  })) as XmlNode | null;
  const top = root?.testsuites ?? root?.testsuite;
  if (top === undefined) {
    throw new DpcError('JUNIT_INVALID', `${file} is not a JUnit report: it has no <testsuite>.`);
  }
  return testCasesIn(top as XmlNode).flatMap(triesOf);
}

function testCasesIn(node: XmlNode): XmlNode[] {
  return [...childrenOf(node, 'testcase'), ...childrenOf(node, 'testsuite').flatMap(testCasesIn)];
}

function triesOf(testCase: XmlNode): ReportedTest[] {
  const { classname = '', name = '', flaky } = testCase.$ ?? {};
  const id = `${classname}#${name}`;
  const tries = (tags: string[], status: ReportedTest['status']): ReportedTest[] =>
    tags
      .flatMap((tag) => childrenOf(testCase, tag))
      .map((node) => ({ id, status, text: textOf(node) }));
  const ended = [...tries(FAILURES, 'failed'), ...tries(SKIPS, 'skipped')];
  if (ended.length > 0) return ended;
  // Flank marks a test that failed and then passed.
  if (flaky === 'true') return [{ id, status: 'failed', text: 'it failed before it passed' }];
  return [{ id, status: 'passed', text: '' }];
}

function textOf(node: XmlNode): string {
  const parts = [node.$?.message, node._, ...childrenOf(node, 'stackTrace').map(textOf)];
  return parts.filter(Boolean).join('\n').trim();
}

function childrenOf(node: XmlNode, tag: string): XmlNode[] {
  return (node[tag] as XmlNode[] | undefined) ?? [];
}
