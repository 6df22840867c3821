import { messageOf } from '../../common/errors.js';
import { SEED, SEEDS } from '../../model/experiment/catalogue.js';
import type { Build } from '../../model/result/build.js';
import { spoiled, type Outcome } from '../../model/result/outcome.js';
import { outcomeOf } from '../harness/outcome.js';
import type { DeviceSetting, PlannedTest } from '../harness/plan.js';
import {
  decodeReport,
  DEVICE_FOLDER,
  EARLY_REPORT_KEY,
  INSTALLS_BLOCKED,
  REPORT_KEY,
  type DeviceRun,
  type RunArguments,
  type TestReport,
} from '../harness/protocol.js';
import type { Experiment, Runs } from '../target.js';
import type { Attachments } from './attachments.js';
import type { Mask } from './mask.js';
import { explainStack, type Sent, type Session } from './session.js';

export interface CaseContext {
  build: Build;
  session: Session;
  test: PlannedTest;
  lab: Omit<RunArguments, 'nonce'>;
  mask: Mask;
  attachments: Attachments;
}

/** Runs a case's test, and leaves the device fit for the next. Only observations are not masked. */
export async function runCase(experiment: Experiment, context: CaseContext): Promise<Runs> {
  const { session, test, mask, attachments } = context;
  const { report, failure } = await runTest(context);
  const trial = report && (await outcomeIn(report, 'app', context));
  const control =
    experiment.control && report?.control && (await outcomeIn(report, 'control', context));
  const runs: Runs = { trial: trial ?? { kind: 'error', reason: '' }, control };
  const spoil = (error: unknown): void => {
    runs.trial = spoiled(runs.trial, mask.text(messageOf(error)));
  };
  if (failure) spoil(failure);
  if (runs.trial.kind === 'error' || control?.kind === 'error') {
    if (!session.isLost) await attachments.addDiagnostics(session.device);
    // Every later case would wait for the same dialog.
    const [blocked] = [runs.trial, control].flatMap((run) =>
      run?.kind === 'error' && run.reason.startsWith(INSTALLS_BLOCKED) ? [run.reason] : [],
    );
    if (blocked) session.unfit = session.device.error('DEVICE_UNPREPARED', blocked);
    await session.recover();
  } else if (journaledBy(test).length > 0) {
    await session.journal.restore().catch((error: unknown) => {
      spoil(error);
      return session.recover();
    });
  }
  return attachments.list.length > 0 ? { ...runs, attachments: attachments.list } : runs;
}

/** Gives a report, a failure or both: a test that broke may have told of a leak first. */
async function runTest(context: CaseContext): Promise<{ report?: TestReport; failure?: unknown }> {
  const { session, test, lab, mask } = context;
  const { device, journal } = session;
  let sent: Sent = { messages: [], nonce: '' };
  const valuesOf = (key: string): string[] => sent.messages.flatMap((one) => one.get(key) ?? []);
  let report: TestReport | undefined;
  let failure: unknown;
  try {
    await journal.note(journaledBy(test));
    // A picture that fails to be taken must not leave an older one to be read in its place.
    if (test.sight === 'screen') await device.run(['rm', '-rf', DEVICE_FOLDER]);
    const { stack } = await session.instrument(test.id, lab, test.timeoutMs, (all) => (sent = all));
    const { length } = valuesOf(REPORT_KEY);
    if (length === 0) {
      throw device.error('REPORT_MISSING', `the test sent no report: ${explainStack(stack)}`);
    }
    if (length > 1) throw device.error('REPORT_INVALID', 'the test sent more than one report.');
  } catch (error) {
    failure = error;
  }
  try {
    for (const value of [...valuesOf(EARLY_REPORT_KEY), ...valuesOf(REPORT_KEY)]) {
      report = decodeReport(value.trim(), sent.nonce, test.id);
      rememberIdentifiers(report, mask);
      requireSameController(report, context);
    }
  } catch (error) {
    failure ??= error;
  }
  return { report, failure };
}

function journaledBy({ settings, changes }: PlannedTest): DeviceSetting[] {
  return [...settings, ...changes];
}

function rememberIdentifiers({ trial, control }: TestReport, mask: Mask): void {
  for (const run of [trial, control]) {
    const { seeds = {} } = (run?.kind === 'observed' ? run : run?.seen) ?? {};
    for (const seed of SEEDS) if (SEED[seed].onDevice === 'own') mask.remember(seeds[seed]);
  }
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

async function outcomeIn(
  report: TestReport,
  who: 'app' | 'control',
  context: CaseContext,
): Promise<Outcome> {
  const run = who === 'app' ? report.trial : report.control!;
  const failure = await readPicture(who, run, context).then(() => undefined, messageOf);
  const outcome = failure ? spoiled(outcomeOf(run), failure) : outcomeOf(run);
  if (outcome.kind !== 'observed') return { ...outcome, reason: context.mask.text(outcome.reason) };
  const { permissionController: controller } = report;
  return controller
    ? { ...outcome, notes: [...outcome.notes, `permission controller: ${controller}`] }
    : outcome;
}

async function readPicture(who: string, run: DeviceRun, context: CaseContext): Promise<void> {
  const seen = run.kind === 'observed' ? run : run.seen;
  if (!seen?.screenshot) return;
  const picture = await context.session.device.picture(['cat', seen.screenshot]);
  const pictureText = await context.attachments.addPicture(who, picture);
  const screen = { viewText: '', ...seen.observation.screen, pictureText };
  seen.observation = { ...seen.observation, screen };
}
