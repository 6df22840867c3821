import type { App } from '../../model/app.js';
import { usualSeedOf } from '../../model/catalogue.js';
import { DpcError } from '../../model/errors.js';
import { kindOf, type Question } from '../../model/expectation.js';
import { SPEC_SUFFIX } from '../../model/spec.js';
import { apiLevelOf, nearestRelease } from '../../sdk/levels.js';
import { fetchFramework } from '../../sdk/releases.js';
import { cacheKey } from '../../toolchain/cache.js';
import { whyUnable } from '../abilities.js';
import type { RunnableCase, RunnableSpec } from '../target.js';
import { DRIVER_ABILITIES } from './abilities.js';
import type { BundleOptions } from './bundle.js';
import { conditionsOf, installFlagsOf } from './conditions.js';
import { deviceNeedsOf } from './needs.js';
import type { PlannedApp, PlannedTest } from './plan.js';
import { ProbeApps, type Order } from './probe-apps.js';
import { readSteps, type Steps } from './steps.js';

const TEST_PACKAGE = 'dpc.specs';
/** Some runners name a file after each test. */
const LONGEST_NAME = 48;
/** For each run: installs, launches, and the waits for a state, an effect and a callback. */
const SET_UP_MS = 120_000;
const DISUSE_MS = 150_000;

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
      cases.push(
        await planCase(spec, one, options, (app) => ({
          ...app,
          ...apps.provide(app, one, framework),
        })),
      );
    }
  }
  const position = new Map(specs.map(({ path }, index) => [path, index]));
  cases.sort((a, b) => position.get(a.test.spec)! - position.get(b.test.spec)!);
  return { cases, orders: apps.orders() };
}

async function planCase(
  { path, file, spec }: RunnableSpec,
  { written, app, control, probe, question }: RunnableCase,
  { probeTimeoutMs }: BundleOptions,
  provide: (app: App) => Omit<PlannedApp, 'installFlags'>,
): Promise<WorkCase> {
  const faults: string[] = [];
  const noteFault = (error: unknown): undefined => {
    if (!(error instanceof DpcError)) throw error;
    faults.push(error.message);
  };
  const plan = (one: App): PlannedApp => {
    try {
      return { ...provide(one), installFlags: installFlagsOf(written, one) };
    } catch (error) {
      noteFault(error);
      return { ...one, packageName: '', apk: '', installFlags: [] };
    }
  };
  const { name } = written;
  const steps = written.steps && (await readSteps(file, written.steps.class).catch(noteFault));
  const apps = control ? [app, control] : [app];
  const next = spec.until === undefined ? undefined : apiLevelOf(spec.until + 1);
  const runMs = ({ unused = 'never' }: App): number =>
    SET_UP_MS + 2 * probeTimeoutMs + (unused === 'never' ? 0 : DISUSE_MS);
  const test: PlannedTest = {
    id: testId(path, name),
    ...{ spec: path, name, needs: deviceNeedsOf(written) },
    ...askedOf(question),
    probeClass: probe.className,
    hasSteps: written.steps !== undefined,
    app: plan(app),
    control: control && plan(control),
    apiLevels: { min: apiLevelOf(spec.release)!, max: next && next - 1 },
    ...conditionsOf(written, apps),
    probeTimeoutMs,
    timeoutMs: apps.reduce((sum, one) => sum + runMs(one), 0),
    unable: whyUnable(written, DRIVER_ABILITIES)?.reason,
    fault: faults[0],
  };
  return { title: spec.title, test, steps };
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
