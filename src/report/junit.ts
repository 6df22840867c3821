import { posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import junit, { type Builder, type TestCase } from 'junit-report-builder';
import { groupBy } from '../common/group-by.js';
import { identityOf } from '../model/result/build.js';
import type { CaseResult, Results } from '../model/result/results.js';
import { fails, fullReasonOf, labelOf, statusOf } from '../model/result/standing.js';
import { describeFinding, describeStacks } from './finding.js';

type Element = ReturnType<TestCase['build']>;

/**
 * One suite for each spec and build. The run's own faults are errors in a suite of their own.
 * `folder` is that of the reports, from the project's root, where CI systems look for attachments.
 */
export function renderJUnit({ cases, faults, startedAt }: Results, folder = '.'): string {
  // The package's types describe its CommonJS form, but a module gets the builder itself.
  const report = (junit as unknown as Builder).newBuilder().name('vitest-dpc');
  const devices = deviceLabels(cases);
  for (const group of groupBy(cases, ({ spec, target }) => `${spec} on ${target}`).values()) {
    const { spec, target } = group[0]!;
    const label = devices.get(target);
    const name = plain(`${spec} on ${label ?? target}`);
    const suite = report.testSuite().name(name).timestamp(new Date(startedAt));
    suite.time(group.reduce((sum, { durationMs = 0 }) => sum + durationMs, 0) / 1000);
    const build = group.find((result) => result.build)?.build;
    if (build) suite.property('fingerprint', plain(build.fingerprint));
    if (label) suite.property('target', plain(target));
    if (build?.permissionController) {
      suite.property('permissionController', plain(build.permissionController));
    }
    const className = classOf(spec, label ?? target);
    for (const result of group) addCase(suite.testCase().className(className), result, folder);
  }
  if (faults.length > 0) {
    const suite = report.testSuite().name('the run').timestamp(new Date(startedAt)).time(0);
    for (const fault of faults.map(plain)) {
      suite.testCase().className('the run').name(fault).time(0).error(fault, 'error');
    }
  }
  return report.build();
}

/** By target, a name for each build on devices that outlives its fingerprint and its devices' addresses. */
function deviceLabels(cases: CaseResult[]): Map<string, string> {
  const builds = new Map(
    cases.flatMap(({ target, build }) =>
      build?.kind === 'device' && target.startsWith('adb') ? [[target, build]] : [],
    ),
  );
  const sorted = [...builds].sort(([, a], [, b]) => (identityOf(a) < identityOf(b) ? -1 : 1));
  const alike = groupBy(sorted, ([, { product, apiLevel }]) => `device-${product}-${apiLevel}`);
  return new Map(
    [...alike].flatMap(([label, group]) =>
      group.map(([target], index) => [target, index ? `${label}-${index + 1}` : label] as const),
    ),
  );
}

/** Jenkins takes what follows the last dot for the class, and the rest for its package. */
function classOf(spec: string, label: string): string {
  const parts = [...spec.replace(/\.\w+\.yaml$/, '').split('/'), label];
  return parts.map((part) => plain(part).replace(/[.:]/g, '-')).join('.');
}

function addCase(testCase: TestCase, result: CaseResult, folder: string): void {
  const { verdict, standing, spec, name, call, durationMs = 0, attachments = [] } = result;
  const status = statusOf(result);
  const reason = plain(fullReasonOf(result));
  const details = forCdata([describeFinding(result), ...describeStacks(result)].join('\n\n'));
  testCase
    .name(plain(name))
    .file(plain(spec))
    .time(durationMs / 1000)
    .property('verdict', verdict)
    .property('call', plain(call));
  if (standing) testCase.property('standing', standing);
  if (status === 'failure') testCase.failure(reason, verdict).stacktrace(details);
  if (status === 'error') testCase.error(reason, verdict, details);
  if (status === 'skipped') testCase.skipped();
  // Jenkins and GitLab read one system-out, and find attachments in it.
  const links = attachments.map(({ path }) =>
    forCdata(`[[ATTACHMENT|${posix.join(folder, path)}]]`),
  );
  testCase.standardOutput([...(fails(result) ? [] : [details]), ...links].join('\n'));

  const build = testCase.build.bind(testCase);
  testCase.build = (parent) => complete(build(parent), result);
}

/**
 * Adds what the builder has no method for: a skip's reason, and earlier tries in Surefire's form.
 * Jenkins reads no `flakyError` or `rerunError`, so these are failures, whose type is their verdict.
 */
function complete(element: Element, result: CaseResult): Element {
  const reason = result.standing ? `${labelOf(result)}: ${fullReasonOf(result)}` : result.reason;
  const children = element.children as Element[];
  children.find(({ name }) => name === 'skipped')?.att('message', plain(reason));
  for (const { verdict, reason: message } of result.attempts ?? []) {
    const attempt = { message: plain(message), type: verdict };
    element
      .ele(fails(result) ? 'rerunFailure' : 'flakyFailure', attempt)
      .ele('stackTrace', {}, attempt.message);
  }
  return element;
}

/** Text without colour codes and without the characters that XML forbids. */
function plain(text: string): string {
  return stripVTControlCharacters(text).replace(
    /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu,
    '',
  );
}

/** The builder escapes only the first "]]>" of a CDATA section, and a second would end it. */
function forCdata(text: string): string {
  return plain(text).replaceAll(']]>', ']] >');
}
