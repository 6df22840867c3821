import type { Observation, Seeds } from '../../model/observation.js';
import type { Outcome } from '../../model/trial.js';
import type { Result, TraceEvent } from './protocol.js';
import { reviewOf } from './reviewed.js';

const LIBRARY = "the framework library in the app's process";
const NO_ACTIVITY = 'dpc.probe.Components$NoActivity';

/** Decides whether what the app saw was Android's doing, or the rig's. */
export function outcomeOf({ report, trace, faults, notes }: Result, seeds: Seeds): Outcome {
  const lacking = namesOf(trace, (event) => needsDevice(event, trace));
  if (lacking.length > 0) {
    return {
      kind: 'skipped',
      reason: `needs a device: the host has nothing real behind ${lacking.join(', ')}`,
    };
  }
  const unreviewed = namesOf(trace, isUnreviewed);
  const problems = [...faults];
  if (report && 'error' in report) problems.push(report.error);
  if (unreviewed.length > 0) {
    problems.push(
      `Android's answer may rest on a default that nobody has reviewed: ${unreviewed.join(', ')}. ` +
        'Run the case on a device, or review it as docs/host.md says',
    );
  }
  if (problems.length > 0 || !report || 'error' in report) {
    return { kind: 'error', reason: problems.join('; ') || 'the app gave no report' };
  }
  if ('missingApi' in report) {
    return {
      kind: 'skipped',
      reason: `this release lacks ${report.missingApi.replaceAll('/', '.')}`,
    };
  }
  if (report.observation.thrown?.types[0] === NO_ACTIVITY) {
    return { kind: 'skipped', reason: 'needs a device: the host makes no Activity objects' };
  }
  const flag = withdrawingFlag(report.observation, trace);
  if (flag) {
    return { kind: 'skipped', reason: `this release has withdrawn the API, with the flag ${flag}` };
  }
  return {
    kind: 'observed',
    observation: report.observation,
    seeds,
    decidedBy: decidersOf(trace),
    notes: [...notes, ...report.notes, ...inputsOf(trace)],
  };
}

function needsDevice(event: TraceEvent, trace: TraceEvent[]): boolean {
  if (!isSubstitute(event)) return false;
  const review = reviewOf(event.name);
  if (!event.byApp) return review === 'decides';
  // What is harmless beside a real service's answer is the answer where there is no such service.
  if (review === 'beside-the-call') return !trace.some(isRealService);
  return review !== 'plumbing';
}

/** Anything but a bare null, or any service's part in it, leaves the trial to be judged. */
function withdrawingFlag(observation: Observation, trace: TraceEvent[]): string | undefined {
  const { returned, callbacks, effects } = observation;
  if (returned !== null || callbacks.length + effects.length > 0) return undefined;
  if (trace.some(({ kind }) => kind === 'DECIDED_BY')) return undefined;
  return trace.find(({ kind, name }) => kind === 'FLAG' && reviewOf(name) === 'withdraws')?.name;
}

function isUnreviewed({ kind, name, byApp }: TraceEvent): boolean {
  return !byApp && (kind === 'DEFAULT' || kind === 'ABSENT') && reviewOf(name) === undefined;
}

function isSubstitute({ kind }: TraceEvent): boolean {
  return kind === 'SCRIPTED' || kind === 'DEFAULT' || kind === 'ABSENT';
}

function isRealService({ kind }: TraceEvent): boolean {
  return kind === 'DECIDED_BY' || kind === 'PREPARED_BY';
}

/** A getter asks no service itself: the one that made its receiver chose what it would hold. */
function decidersOf(trace: TraceEvent[]): string[] {
  const asked = namesOf(trace, ({ kind }) => kind === 'DECIDED_BY');
  return asked.length > 0 ? asked : [...namesOf(trace, isRealService), LIBRARY];
}

function inputsOf(trace: TraceEvent[]): string[] {
  const groups = {
    'scripted inputs': namesOf(trace, ({ kind }) => kind === 'SCRIPTED'),
    "feature flags, at the jar's values": namesOf(trace, ({ kind }) => kind === 'FLAG'),
  };
  return Object.entries(groups)
    .filter(([, names]) => names.length > 0)
    .map(([title, names]) => `${title}: ${names.sort().join(', ')}`);
}

function namesOf(trace: TraceEvent[], isWanted: (event: TraceEvent) => boolean): string[] {
  return [...new Set(trace.filter(isWanted).map(({ name }) => name))];
}
