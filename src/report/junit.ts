import { stripVTControlCharacters } from 'node:util';
import junit, { type Builder, type TestCase, type TestSuite } from 'junit-report-builder';
import type { CaseResult, Results } from '../model/results.js';
import { STATUS } from '../model/verdict.js';
import { describeFinding, describeStacks } from './finding.js';

/** One suite for each spec and build. The run's own faults are errors in a suite of their own. */
export function renderJUnit({ cases, faults, startedAt }: Results): string {
  // The package's types describe its CommonJS form, but a module gets the builder itself.
  const report = (junit as unknown as Builder).newBuilder().name('vitest-dpc');
  const suites = new Map<string, TestSuite>();
  for (const result of cases) {
    const name = plain(`${result.spec} on ${result.target}`);
    let suite = suites.get(name);
    if (!suite) {
      suite = report.testSuite().name(name).timestamp(new Date(startedAt));
      if (result.build) suite.property('fingerprint', plain(result.build.fingerprint));
      suites.set(name, suite);
    }
    addCase(suite.testCase().className(name), result);
  }
  if (faults.length > 0) {
    const suite = report.testSuite().name('the run');
    for (const fault of faults.map(plain)) {
      suite.testCase().className('the run').name(fault).error(fault, 'error');
    }
  }
  return report.build();
}

function addCase(testCase: TestCase, result: CaseResult): void {
  const { verdict, spec, name, call, durationMs = 0 } = result;
  const reason = plain(result.reason);
  const details = forCdata([describeFinding(result), ...describeStacks(result)].join('\n\n'));
  testCase
    .name(plain(name))
    .file(plain(spec))
    .time(durationMs / 1000)
    .property('verdict', verdict)
    .property('reason', reason)
    .property('call', plain(call));
  if (STATUS[verdict] === 'failure') testCase.failure(reason, verdict).stacktrace(details);
  else if (STATUS[verdict] === 'error') testCase.error(reason, verdict, details);
  else testCase.standardOutput(details);
  if (STATUS[verdict] === 'skipped') testCase.skipped();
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
