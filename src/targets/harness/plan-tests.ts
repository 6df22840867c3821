import { DpcError } from '../../common/errors.js';
import { kindOf, type Question } from '../../model/expect/expectation.js';
import { SEED, usualSeedOf } from '../../model/experiment/catalogue.js';
import { scriptOf, type Step } from '../../model/experiment/script.js';
import { APP, type App } from '../../model/spec/app.js';
import { SPEC_SUFFIX } from '../../model/spec/spec.js';
import { apiLevelOf, nearestRelease } from '../../sdk/levels.js';
import { fetchFramework } from '../../sdk/releases.js';
import { cacheKey } from '../../toolchain/cache.js';
import { whyUnable } from '../abilities.js';
import type { RunnableCase, RunnableSpec } from '../target.js';
import { DRIVER_ABILITIES } from './abilities.js';
import { conditionsOf, installFlagsOf } from './conditions.js';
import { deviceNeedsOf } from './needs.js';
import type { InstalledApp, PlannedApp, PlannedTest } from './plan.js';
import { ProbeApps, type Order, type ProbeApp } from './probe-apps.js';
import { readSteps, type Steps } from './steps.js';

const TEST_PACKAGE = 'dpc.specs';
/** Some runners name a file after each test. */
const LONGEST_NAME = 48;
/** For each run: installs, launches, and the waits for a state, an effect and a callback. */
const SET_UP_MS = 120_000;
/** For an action, a user or a further app. */
const STEP_MS = 45_000;
const DISUSE_MS = 150_000;

export interface BundleOptions {
  /** How long a probe may take. */
  probeTimeoutMs: number;
}

/** All that Gradle is to build. */
export interface Work {
  cases: WorkCase[];
  orders: Order[];
}

export interface WorkCase {
  title: string;
  test: PlannedTest;
  steps?: Steps;
}

type Provide = (versions: App[], namesake: App[]) => ProbeApp;

export async function planTests(specs: RunnableSpec[], options: BundleOptions): Promise<Work> {
  const apps = new ProbeApps();
  const cases: WorkCase[] = [];
  // The newest release first: it knows every attribute of a manifest that specs share.
  const ordered = specs.toSorted(
    (a, b) => b.spec.release - a.spec.release || (a.path < b.path ? -1 : 1),
  );
  for (const spec of ordered) {
    const framework = await fetchFramework(nearestRelease(spec.spec.release));
    for (const one of spec.cases) {
      const probes = [one.probe, ...Object.values(one.actionProbes ?? {})];
      const provide: Provide = (versions, namesake) =>
        apps.provide(versions, namesake, probes, framework);
      cases.push(await planCase(spec, one, options, provide));
    }
  }
  const position = new Map(specs.map(({ path }, index) => [path, index]));
  cases.sort((a, b) => position.get(a.test.spec)! - position.get(b.test.spec)!);
  return { cases, orders: apps.orders() };
}

async function planCase(
  { path, file, spec }: RunnableSpec,
  runnable: RunnableCase,
  { probeTimeoutMs }: BundleOptions,
  provide: Provide,
): Promise<WorkCase> {
  const { written, app, control, probe, question } = runnable;
  const faults: string[] = [];
  const noteFault = (error: unknown): undefined => {
    if (!(error instanceof DpcError)) throw error;
    faults.push(error.message);
  };
  const asked = askedOf(question);
  const apps = control ? [app, control] : [app];
  const scripts = apps.map((one) =>
    scriptOf({
      ...runnable,
      app: one,
      insists: one === app && asked.guardsSeeds && !asked.sight,
      hasSteps: written.steps !== undefined,
      mark: written.seed === 'other-app' ? SEED[written.seed].values![0] : undefined,
    }),
  );
  const [planned, plannedControl] = apps.map((one, index): PlannedApp => {
    const { versions, steps } = scripts[index]!;
    const install = (name: string, app: App): InstalledApp => {
      const own = versions[name]!;
      const namesake = scripts.at(index - 1)!.versions[name] ?? own;
      let made: ProbeApp = { packageName: '', apks: [] };
      try {
        made = provide(own, namesake);
      } catch (error) {
        noteFault(error);
      }
      const apk = made.apks[app.updatedFrom ? 1 : 0] ?? '';
      return { ...app, ...made, apk, installFlags: installFlagsOf(written, own) };
    };
    const others = Object.entries(one.others ?? {}).map(
      ([name, other]) => [name, install(name, other)] as const,
    );
    return { ...install(APP, one), others: one.others && Object.fromEntries(others), steps };
  });
  const { name } = written;
  const steps = written.steps && (await readSteps(file, written.steps.class).catch(noteFault));
  const next = spec.until === undefined ? undefined : apiLevelOf(spec.until + 1);
  const test: PlannedTest = {
    id: testId(path, name),
    ...{ spec: path, name, needs: deviceNeedsOf(written) },
    ...asked,
    probeClass: probe.className,
    app: planned!,
    control: plannedControl,
    apiLevels: { min: apiLevelOf(spec.release)!, max: next && next - 1 },
    ...conditionsOf(written, scripts),
    probeTimeoutMs,
    timeoutMs: scripts
      .flatMap(({ steps }) => steps)
      .reduce((sum, step) => sum + timeFor(step, probeTimeoutMs), 0),
    unable: whyUnable(written, DRIVER_ABILITIES)?.reason,
    fault: faults[0],
  };
  return { title: spec.title, test, steps };
}

/** The most that a step may take. */
function timeFor(step: Step, probeTimeoutMs: number): number {
  if (step.verb === 'action') {
    const waitMs = step.action === 'wait' ? Number(step.value) * 1000 : 0;
    return STEP_MS + waitMs + (step.action === 'call' ? probeTimeoutMs : 0);
  }
  if (step.verb === 'prepare') return SET_UP_MS + 2 * probeTimeoutMs;
  if (step.verb === 'idle') return DISUSE_MS;
  return step.verb === 'user' || (step.verb === 'install' && step.app !== APP) ? STEP_MS : 0;
}

/** The question, with what the driver needs of its kind. */
export function askedOf(
  question: Question,
): Question & Pick<PlannedTest, 'sight' | 'guardsSeeds' | 'refusalValues'> {
  const [kind, value] = kindOf(question.expect);
  const { sight, guardsSeeds } = kind;
  const usualSeed = question.seed || question.effect ? undefined : usualSeedOf(question.call);
  return { ...question, usualSeed, sight, guardsSeeds, refusalValues: kind.refusalValues(value) };
}

/** The digests keep apart names that differ only in what an identifier cannot hold. */
function testId(specPath: string, caseName: string): string {
  const file = specPath.split('/').at(-1)!.replace(SPEC_SUFFIX, '');
  const type = identifier(file, 'Spec');
  const method = identifier(caseName, 'Case').replace(/^./, (first) => first.toLowerCase());
  const digests = [cacheKey(specPath), cacheKey(specPath, caseName)].map((key) => key.slice(0, 8));
  return `${TEST_PACKAGE}.${type}_${digests[0]}#${method}_${digests[1]}`;
}

function identifier(text: string, fallback: string): string {
  const words = text.match(/[A-Za-z\d]+/g) ?? [];
  const name = words.map((word) => word[0]!.toUpperCase() + word.slice(1)).join('');
  return (/^[A-Z]/.test(name) ? name : fallback + name).slice(0, LONGEST_NAME);
}
