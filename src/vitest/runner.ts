import { connect } from 'node:net';
import { inject, TestRunner, type RunnerTask, type RunnerTestCase } from 'vitest';
import { printable, printableLines } from '../common/printable.js';
import type { CaseResult } from '../model/result/results.js';
import { fails, fullReasonOf, labelOf, statusOf } from '../model/result/standing.js';
import { STATUS } from '../model/result/verdict.js';
import { describeFinding } from '../report/finding.js';
import { Channel } from './protocol.js';
import { errorAt } from './yaml-error.js';

declare module 'vitest' {
  interface TestContext {
    /** The body of every test that a spec declares. */
    runDpcCase(): Promise<void> | void;
  }
}

/** Waits for a case's probe and builds before its test begins, so that the wait is not timed. */
export default class DpcRunner extends TestRunner {
  // Vitest awaits this hook, though its own runner's is synchronous.
  // eslint-disable-next-line @typescript-eslint/no-misused-promises
  override async onBeforeTryTask(task: RunnerTask): Promise<void> {
    super.onBeforeTryTask(task);
    if (task.type !== 'test' || !task.meta.dpc) return;
    const { context } = task;
    const meta = task.meta.dpc;
    const earlier = meta.results ?? [];
    // Only an error is ever retried: a leak that shows once in three tries is a leak.
    if (earlier.some((result) => fails(result) && result.verdict !== 'error')) {
      context.runDpcCase = () => settle(task, earlier);
      return;
    }
    // A try that breaks must not leave the last one's results standing.
    delete meta.results;
    const channel = new Channel(connect(inject('dpcBroker')));
    context.onTestFinished(() => channel.close());
    channel.send('request', { file: task.file.filepath, name: meta.name });
    await channel.receive('ready');
    context.runDpcCase = async () => {
      channel.send('ready', true);
      const results = await channel.receive('results');
      meta.results = results.map((result) => withAttempts(result, earlier));
      settle(task, meta.results);
    };
  }
}

function withAttempts(result: CaseResult, earlier: CaseResult[]): CaseResult {
  const last = earlier.find(({ target }) => target === result.target);
  // Another build's error brought this try about, and a finding that was seen stays seen.
  if (last && STATUS[last.verdict] === 'failure') return last;
  if (last?.verdict !== 'error') return result;
  const { verdict, reason, attempts = [] } = last;
  return { ...result, attempts: [...attempts, { verdict, reason }] };
}

/** Passes, fails or skips the test, as its results say. */
function settle(task: RunnerTestCase, results: CaseResult[]): void {
  const errors = results.filter(fails).map((result) => {
    const position = { file: task.file.filepath, line: 1, column: 1, ...result.position };
    return errorAt(
      result.standing === 'untested' ? labelOf(result) : result.verdict,
      printableLines(describeFinding(result)),
      position,
    );
  });
  if (errors.length > 0) throw new AggregateError(errors);
  if (results.some((result) => statusOf(result) === 'pass')) return;
  const reasons = results.map(
    (one) => (one.standing ? `${labelOf(one)}: ` : '') + fullReasonOf(one),
  );
  task.context.skip(printable([...new Set(reasons)].join('; ')));
}
