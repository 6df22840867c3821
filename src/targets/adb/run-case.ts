import type { App } from '../../model/app.js';
import type { Build } from '../../model/build.js';
import { describeOutcome } from '../../model/describe.js';
import { messageOf } from '../../model/errors.js';
import { isAboutScreen } from '../../model/expectation.js';
import type { AppRun } from '../../model/results.js';
import { STATUS } from '../../model/verdict.js';
import { crossCheck, outcomeOf } from '../harness/outcome.js';
import type { PlannedTest } from '../harness/plan.js';
import {
  decodeReport,
  DEVICE_FOLDER,
  REAL_SEEDS,
  REPORT_KEY,
  type DeviceRun,
  type RunArguments,
  type TestReport,
} from '../harness/protocol.js';
import type { CaseOrder, CaseRun } from '../target.js';
import type { Attachments } from './attachments.js';
import type { TestStatus } from './instrument/recorder.js';
import type { Mask } from './mask.js';
import { explainStack, type Session } from './session.js';

export interface CaseContext {
  build: Build;
  session: Session;
  test: PlannedTest;
  lab: Omit<RunArguments, 'nonce'>;
  mask: Mask;
  attachments: Attachments;
}

/** Runs a case's test, and leaves the device fit for the next. All that it gives back is masked. */
export async function runCase(order: CaseOrder, context: CaseContext): Promise<CaseRun> {
  const { session, test, mask, attachments } = context;
  const run = await judgeTest(order, context).catch((error: unknown): CaseRun => {
    return { verdict: 'error', reason: messageOf(error) };
  });
  if (run.verdict === 'error') {
    if (!session.isLost) await attachments.addDiagnostics(session.device);
    await session.recover();
  } else if (test.settings.length > 0) {
    await session.journal.restore().catch(async (error: unknown) => {
      await session.recover();
      // A finding stands, whatever else went wrong.
      if (STATUS[run.verdict] === 'failure') return;
      Object.assign(run, { verdict: 'error', reason: mask.text(messageOf(error)) });
    });
  }
  return attachments.list.length > 0 ? { ...run, attachments: attachments.list } : run;
}

async function judgeTest(order: CaseOrder, context: CaseContext): Promise<CaseRun> {
  const { test, mask } = context;
  const { report, status } = await runTest(context);
  for (const run of [report.trial, report.control]) {
    if (run?.kind === 'observed') REAL_SEEDS.forEach((seed) => mask.remember(run.seeds[seed]));
  }
  requireSameController(report, context);
  const trial = await appRunOf('app', order.app, report.trial, context);
  const control =
    order.control &&
    report.control &&
    (await appRunOf('control', order.control, report.control, context));
  const judged = crossCheck(order.judge(trial.outcome, control?.outcome), status === 'passed');
  if (judged.verdict === 'skipped' && status === 'failed') {
    throw context.session.device.error(
      'TEST_BROKE',
      'the test failed, but the judge says skipped.',
    );
  }

  // A reason quotes observations in short, where an identifier may be cut and so lose its shape.
  let { reason } = judged;
  const quotations: [clear: string, masked: string][] = [];
  const conceal = ({ app, outcome }: AppRun): AppRun => {
    const masked = mask.outcome(outcome, test.expect);
    quotations.push([describeOutcome(outcome), describeOutcome(masked)]);
    if (masked.kind === 'observed' && report.permissionController) {
      masked.notes.push(`permission controller: ${report.permissionController}`);
    }
    return { app, outcome: masked };
  };
  const runs = { trial: conceal(trial), control: control && conceal(control) };
  for (const [clear, masked] of quotations.sort(([a], [b]) => b.length - a.length)) {
    reason = reason.replaceAll(clear, () => masked);
  }
  return { verdict: judged.verdict, reason: mask.text(reason), ...runs };
}

async function runTest({
  session,
  test,
  lab,
}: CaseContext): Promise<{ report: TestReport; status: TestStatus }> {
  const { device, journal } = session;
  await journal.note(test.settings);
  // A picture that fails to be taken must not leave an older one to be read in its place.
  if (isAboutScreen(test.expect)) await device.run(['rm', '-rf', DEVICE_FOLDER]);
  const { status, stack, messages, nonce } = await session.instrument(test.id, lab, test.timeoutMs);
  const [value, ...others] = messages.flatMap((entries) => entries.get(REPORT_KEY) ?? []);
  if (value === undefined) {
    throw device.error('REPORT_MISSING', `the test sent no report: ${explainStack(stack)}`);
  }
  if (others.length > 0)
    throw device.error('REPORT_INVALID', 'the test sent more than one report.');
  return { report: decodeReport(value.trim(), nonce, test.id), status };
}

/** The result would be filed under a build that it did not come from. */
function requireSameController(report: TestReport, { build, session }: CaseContext): void {
  const [before = '', now = ''] = [build.permissionController, report.permissionController];
  // The driver names whichever package shows the prompts, and that may be a vendor's own.
  if (now === before || now.split(' ')[0] !== before.split(' ')[0]) return;
  throw session.device.error(
    'BUILD_CHANGED',
    'its permission controller was updated during the run. Run the specs again.',
  );
}

async function appRunOf(
  who: string,
  app: App,
  run: DeviceRun,
  context: CaseContext,
): Promise<AppRun> {
  if (run.kind === 'observed' && run.screenshot) {
    const picture = await context.session.device.picture(['cat', run.screenshot]);
    const pictureText = await context.attachments.addPicture(who, picture);
    run.observation.screen = { viewText: '', ...run.observation.screen, pictureText };
  }
  return { app, outcome: outcomeOf(run, app) };
}
