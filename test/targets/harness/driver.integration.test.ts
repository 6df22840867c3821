import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { globSync } from 'tinyglobby';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { parseStringPromise } from 'xml2js';
import { judge } from '../../../src/judge/judge.js';
import { kindOf } from '../../../src/model/expect/expectation.js';
import { outcomeOf } from '../../../src/targets/harness/outcome.js';
import { askedOf, planTests } from '../../../src/targets/harness/plan-tests.js';
import { withProject } from '../../../src/targets/harness/project.js';
import { decodeReport, REPORT_KEY } from '../../../src/targets/harness/protocol.js';
import { generatedFiles } from '../../../src/targets/harness/sources.js';
import { assertionsOf } from '../../../src/targets/harness/test-class.js';
import { PACKAGE_ROOT } from '../../../src/toolchain/harness.js';
import { apisUsedIn } from './hidden-apis.js';
import { loadSpecs } from './load-specs.js';
import { STAND_IN_FILES } from './stand-in-spec.js';
import { EXPECTATIONS, experiment, WITHOUT_GRADLE } from './support.js';

/** The stand-in keeps the promise of each, and breaks it for a copy whose name begins with "weak". */
const BOTH_WAYS = [
  'auto-reset',
  'background-activity-starts',
  'contacts-affinity',
  'hibernation',
  'mac-randomization',
  'sensitive-preview',
  'sensor-rate',
];
const SHIPPED = ['notification-prompt', ...BOTH_WAYS];
const NONCE = 'robolectric';
const EXPERIMENTS = WITHOUT_GRADLE ? [] : fc.sample(experiment, { numRuns: 6000, seed: 1 });
const ABOUT_SCREEN = EXPERIMENTS.filter(
  ([question]) => kindOf(question.expect)[0].sight === 'screen',
);

let tests, log, endings, replayed, projectFolder;

beforeEach(({ skip }) => skip(Boolean(WITHOUT_GRADLE), WITHOUT_GRADLE));

beforeAll(async () => {
  if (WITHOUT_GRADLE) return;
  const root = mkdtempSync(join(tmpdir(), 'dpc test '));
  const work = await planTests(await specsIn(root), { probeTimeoutMs: 60_000 });
  rmSync(root, { recursive: true });
  tests = work.cases.map(({ test }) => test);
  await withProject(async (project) => {
    projectFolder = project.folder;
    const results = join(project.folder, 'driver/build/test-results/testDebugUnitTest');
    rmSync(results, { recursive: true, force: true });
    const files = { ...generatedFiles(work), ...replayFiles() };
    // Some of these tests are meant to fail, and the build with them.
    const { output } = await project.build(files, [':driver:testDebugUnitTest', '-Pdpc.lint']);
    const reports = globSync('*.xml', { cwd: results, absolute: true });
    expect(reports, output).not.toEqual([]);
    const suites = await Promise.all(reports.map((file) => parseStringPromise(readFileSync(file))));
    endings = new Map(suites.flatMap(({ testsuite }) => testsuite.testcase.map(endingOf)));
    const read = (name) => readFileSync(join(project.folder, 'generated', name), 'utf8');
    log = read('status.log').split('\n');
    replayed = JSON.parse(read('verdicts.json'));
  });
});

describe('under Robolectric, a generated test', () => {
  test.for([
    ['grants', 'enforced', 'passed', /returned -1/],
    ['a split permission', 'enforced', 'passed', /returned -1/],
    ['a control that gets nothing', 'inconclusive', 'failed', /control did not succeed/],
    ['a revocation', 'enforced', 'passed', /returned -1/],
    ['a failed action', 'inconclusive', 'failed', /INTERNET is not one that a user can/],
    ["the result of another user's app", 'enforced', 'passed', /exempt app got/],
    ['a leak', 'violated', 'failed', /seeded clipboard/],
    ['steps', 'enforced', 'passed', /typed with Espresso/],
    ['a manifest that aapt2 refuses', 'error', 'failed', /android:noSuchThing/],
    [
      'a permission that is not given',
      'error',
      'failed',
      /INTERNET is under granted, but Android does not give it/,
    ],
    ['a missing fixture', 'skipped', 'skipped', /fixture sim/],
    ['a privileged app', 'enforced', 'passed', /exempt app got/],
    ['a location that does not come', 'mismatch', 'failed', /returned null/],
    ['a location that comes', 'enforced', 'passed', /seeded location/],
    [
      'an app without the permission is prompted for',
      'mismatch',
      'failed',
      /without permission_deny_button/,
    ],
    ['an app with the permission is not prompted for again', 'enforced', 'passed', /no permission/],
    ['a refused install', 'enforced', 'passed', /not installed/],
  ])('of "%s" is %s to the judge, and %s by itself', ([name, verdict, ending, reason]) => {
    const planned = tests.find((one) => one.name === name);
    expect(judgementOf(planned)).toEqual({ verdict, reason: expect.stringMatching(reason) });
    expect(endings.get(planned.id)).toBe(ending);
  });

  test.for(BOTH_WAYS)('of %s is enforced, and violated on a weak stand-in', (spec) => {
    const both = [`device-${spec}`, `weak-device-${spec}`].map((file) =>
      judgementOf(tests.find((one) => one.spec === `${file}.dpc.yaml`)),
    );
    expect(both, JSON.stringify(both)).toMatchObject([
      { verdict: 'enforced' },
      { verdict: 'violated' },
    ]);
  });

  test("reports each app's own facts", () => {
    const { trial, control } = reportOf('a leak');
    expect(trial.facts).toMatchObject({ state: 'background', targetSdk: 33, debuggable: false });
    expect(control.facts).toMatchObject({ state: 'foreground', identity: 'app' });
    expect(reportOf('grants').control.facts.held).toEqual(['android.permission.READ_CALENDAR']);
  });

  test('tells what each action did, and takes back what outlives the app', () => {
    const { trial, control } = reportOf('a revocation');
    expect(trial.actions).toEqual([
      expect.stringMatching(/revoked .*READ_CALENDAR.* started again/),
    ]);
    expect(control.actions.join()).toMatch(/killed the app.* started again.*global zen_mode to 1/);
    expect(log).toContain('command=settings delete global zen_mode');
    expect(reportOf("the result of another user's app").trial.observation.returned).toBe(
      'DPC.OTHER.GUEST',
    );
    expect(log).toContain('command=pm remove-user 10');
  });

  test('says so when it borrows the shell, and borrows only what the app is to hold', () => {
    const { facts, notes } = reportOf('a privileged app').trial;
    expect(facts.identity).toBe('shell');
    expect(notes.join()).toContain("under the shell's identity");
    expect(log).toContain('command=adopt android.permission.READ_PRIVILEGED_PHONE_STATE');
  });

  test('names the permission controller', () => {
    expect(reportOf('grants').permissionController).toMatch(/^standin\.controller \d+$/);
  });

  test('installs without -g and -t, and puts settings back', () => {
    const installs = log.filter((line) => line.startsWith('command=pm install'));
    expect(installs.length).toBeGreaterThan(tests.length);
    for (const line of installs) expect(line).toMatch(/install -r --user 1?0 -S \d+$/);
    const changes = log.filter((line) => /^command=settings (put|delete) secure/.test(line));
    const pair = ['put secure location_mode 3', 'delete secure location_mode'];
    expect(changes.length).toBeGreaterThan(0);
    expect(changes).toEqual(changes.map((_, index) => `command=settings ${pair[index % 2]}`));
  });
});

test("the clean-up, and the tests of the driver's observers and seeds, pass", () => {
  const own = [...endings].filter(([id]) => id.startsWith('dpc.driver.'));
  expect(new Set(own.map(([id]) => /(\w+)#/.exec(id)[1]))).toEqual(
    new Set(['CleanUp', 'DumpsTest', 'EffectsTest', 'LabTest', 'SeedsTest', 'TrialTest']),
  );
  expect(own.filter(([, ending]) => ending !== 'passed')).toEqual([]);
});

test("a test's assertions end in the judge's verdict", () => {
  const verdicts = EXPERIMENTS.map((sample) => judge(...sample).verdict);
  const enforced = EXPERIMENTS.filter((_, index) => verdicts[index] === 'enforced');
  expect(new Set(enforced.map(([question]) => question.expect)).size).toBe(EXPECTATIONS.length);
  expect(new Set(verdicts).size).toBe(6);
  const disputed = EXPERIMENTS.flatMap((sample, index) =>
    replayed[index] === verdicts[index]
      ? []
      : [JSON.stringify([replayed[index], verdicts[index], sample])],
  );
  expect(disputed.slice(0, 5)).toEqual([]);
});

test('where no judge reads the pictures, no case about the screen passes', () => {
  expect(replayed.slice(EXPERIMENTS.length)).toHaveLength(ABOUT_SCREEN.length);
  expect(replayed.slice(EXPERIMENTS.length)).not.toContain('enforced');
});

test('the harness uses only what a real SDK has, on the oldest device too', async () => {
  const { count, hidden } = await apisUsedIn(projectFolder, 14);
  expect([count > 100, hidden]).toEqual([true, []]);
  // There it is a test API, which an instrumentation may call.
  expect((await apisUsedIn(projectFolder, 10)).hidden).toEqual([
    expect.stringContaining('UiAutomation#executeShellCommandRw'),
  ]);
});

function specsIn(root) {
  for (const [name, text] of Object.entries(STAND_IN_FILES)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const cwd = PACKAGE_ROOT;
  for (const path of globSync(`{dpc-specs/*,test/fixtures/harness}/device-{${SHIPPED}}.*`, {
    cwd,
    onlyFiles: false,
    expandDirectories: false,
  })) {
    const isBothWays = BOTH_WAYS.some((name) => path.includes(name));
    for (const prefix of isBothWays ? ['', 'weak-'] : ['']) {
      cpSync(join(cwd, path), join(root, prefix + basename(path)), { recursive: true });
    }
  }
  return loadSpecs(root, { frozen: false });
}

function replayFiles() {
  const experiments = [...EXPERIMENTS, ...ABOUT_SCREEN].map(([question, trial, control], index) => {
    const test = { ...askedOf(question), app: tests[0].app, seeds: [], probeTimeoutMs: 0 };
    return {
      form: EXPECTATIONS.indexOf(question.expect),
      test,
      trial,
      control,
      isJudged: index < EXPERIMENTS.length,
    };
  });
  const forms = EXPECTATIONS.map((expect, index) => {
    const calls = assertionsOf(expect).map((call) => `experiment.${call};`);
    return `if (form == ${index}) { ${calls.join(' ')} }`;
  });
  return {
    'experiments.json': JSON.stringify(experiments),
    'jvm/ReplayTest.java': `import static dpc.driver.Refusal.*;
      @org.junit.runner.RunWith(org.robolectric.RobolectricTestRunner.class)
      public final class ReplayTest {
        @org.junit.Test public void replay() throws Exception {
          dpc.driver.Replay.all((experiment, form) -> { ${forms.join('\n')} });
        }
      }`,
  };
}

function endingOf({ $, failure, skipped }) {
  return [`${$.classname}#${$.name}`, failure ? 'failed' : skipped ? 'skipped' : 'passed'];
}

function judgementOf(planned) {
  const { trial, control } = reportOf(planned.name, planned);
  const { verdict, reason } = judge(planned, seenAs(trial), control && seenAs(control));
  return { verdict, reason };
}

function reportOf(name, { id } = tests.find((one) => one.name === name)) {
  const prefix = `2 ${REPORT_KEY}=`;
  const values = log
    .filter((line) => line.startsWith(prefix))
    .map((line) => line.slice(prefix.length));
  const own = values.filter((value) =>
    gunzipSync(Buffer.from(value.split(':')[1], 'base64')).includes(id),
  );
  expect(own).toHaveLength(1);
  return decodeReport(own[0], NONCE, id);
}

/** Robolectric draws nothing, so the views' text stands in for what OCR would read. */
function seenAs(run) {
  const screen = run.observation?.screen;
  if (screen) screen.pictureText = screen.viewText;
  return outcomeOf(run);
}
