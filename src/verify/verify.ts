import pLimit from 'p-limit';
import { DpcError } from '../common/errors.js';
import { groupBy } from '../common/group-by.js';
import { judge } from '../judge/judge.js';
import type { Build } from '../model/result/build.js';
import { describeObservation } from '../model/result/describe.js';
import { outOfScope } from '../run/applicability.js';
import { runExperiment } from '../run/experiment.js';
import { hostOptionsOf } from '../run/open-target.js';
import type { Settings } from '../run/settings.js';
import { hostReleases, readInputs } from '../targets/host/host-build.js';
import { createHostTarget } from '../targets/host/host-target.js';
import type { HostLease } from '../targets/host/lane.js';
import { withSwitchableHost } from '../targets/host/switchable.js';
import { showProgress } from '../toolchain/progress.js';
import { type Candidate, findCandidates, isComparison, judgePair, runApp } from './candidates.js';
import { type Verification, type VerifiedCase, summarize } from './report.js';
import { type Baseline, weakenCase } from './weaken-case.js';

const MOST_JVMS = 2;

type Results = Map<Candidate, VerifiedCase>;

/** Tries to make each restricting case that the host judges fail, in two ways. */
export async function verify(specPaths: string[], settings: Settings): Promise<Verification> {
  const options = hostOptionsOf(settings);
  const fixedLevel = (await readInputs({ ...options, apiLevel: levelOf(settings) })).apiLevel;
  const found = await findCandidates(specPaths, settings);
  const candidates = found.filter((one) => 'probe' in one);
  const byLevel = groupBy(candidates, ({ apiLevel }) => fixedLevel ?? apiLevel);
  if (settings.overlay.length > 0 && byLevel.size > 1) {
    throw new DpcError(
      'OVERLAY_LEVELS',
      'An overlay is built for one API level. Set DPC_TARGET=host:N.',
    );
  }
  const results: Results = new Map();
  await inJvms(byLevel, (apiLevel, cases) =>
    withSwitchableHost({ ...options, apiLevel }, (lease, build) =>
      weakenAll(lease, build, cases, results),
    ),
  );
  const enforced = candidates.filter((one) => results.get(one)?.verdict === 'enforced');
  await inJvms(groupBy(enforced, earlierLevel), (level, cases) =>
    runEarlier(level, cases, results),
  );
  return summarize(found.flatMap((one) => ('probe' in one ? (results.get(one) ?? []) : one)));
}

/** No case gets its verdict from a JVM in which a branch has been forced. */
async function weakenAll(
  lease: HostLease,
  build: Build,
  cases: Candidate[],
  results: Results,
): Promise<void> {
  const enforced = new Map<Candidate, Baseline>();
  showProgress(`verifying on ${build.target}`);
  for (const candidate of cases.filter(({ promise }) => !outOfScope(promise, build))) {
    const { verdict, reason } = await runExperiment(lease, candidate);
    if (verdict === 'skipped') continue;
    const { spec, name, question, control } = candidate;
    results.set(candidate, {
      spec,
      name,
      call: question.call,
      target: build.target,
      verdict,
      reason,
    });
    if (verdict !== 'enforced') continue;
    enforced.set(candidate, {
      trial: await runApp(lease, candidate),
      control: control && (await runApp(lease, candidate, { control })),
    });
  }
  for (const [candidate, baseline] of enforced) {
    results.get(candidate)!.weakened = await weakenCase(lease, candidate, baseline);
  }
}

/** A violation stands whatever the control does, so the restricted app runs alone. */
async function runEarlier(
  apiLevel: number | undefined,
  cases: Candidate[],
  results: Results,
): Promise<void> {
  if (apiLevel === undefined) {
    const earlier = { red: false, reason: 'the host has no earlier release' };
    for (const candidate of cases) results.get(candidate)!.earlier = earlier;
    return;
  }
  const host = createHostTarget({ apiLevel });
  try {
    const [rig] = await host.rigsFor(apiLevel);
    const lease = await rig!.lease();
    for (const candidate of cases) {
      if (isComparison(candidate)) {
        const { verdict, reason } = await judgePair(lease, candidate);
        const red = verdict === 'violated';
        results.get(candidate)!.earlier = { target: rig!.build.target, red, reason };
        continue;
      }
      const { outcome } = await runApp(lease, candidate);
      const { verdict, reason } = judge(candidate.question, outcome);
      const red = verdict === 'violated';
      const isRefused = !red && outcome.kind === 'observed';
      results.get(candidate)!.earlier = {
        target: rig!.build.target,
        red,
        reason: isRefused
          ? `there too, the app ${describeObservation(outcome.observation)}`
          : reason,
      };
    }
  } finally {
    await host.close();
  }
}

/** A failure waits for the other JVMs to stop. */
async function inJvms<Level>(
  groups: Map<Level, Candidate[]>,
  work: (level: Level, cases: Candidate[]) => Promise<void>,
): Promise<void> {
  const limit = pLimit(MOST_JVMS);
  const largestFirst = [...groups].sort(([, a], [, b]) => b.length - a.length);
  const jobs = largestFirst.map(([level, cases]) => limit(() => work(level, cases)));
  await Promise.allSettled(jobs);
  await Promise.all(jobs);
}

function earlierLevel({ apiLevel }: Candidate): number | undefined {
  return hostReleases().findLast((release) => release.apiLevel < apiLevel)?.apiLevel;
}

function levelOf({ target }: Settings): number | undefined {
  const [kind, level] = target.split(':');
  if (kind === 'host') return level ? Number(level) : undefined;
  throw new DpcError(
    'SETTING_INVALID',
    `DPC_TARGET=${target}: only the host can be weakened. Use host or host:N.`,
  );
}
