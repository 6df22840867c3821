import type { Seeds } from '../../model/experiment/catalogue.js';
import type { Observation } from '../../model/result/observation.js';
import {
  skipped,
  type NotObserved,
  type Observed,
  type Outcome,
} from '../../model/result/outcome.js';
import { needsDevice } from '../abilities.js';
import type { Result, TraceEvent } from './protocol.js';
import { reviewOf } from './reviewed.js';
import { noteOnStock, stockPartIn } from './stock-code.js';

const LIBRARY = "the framework library in the app's process";
const NO_SERVICE = 'dpc.probe.Services$NoService';
const NO_ACTIVITY = 'dpc.probe.Components$NoActivity';

/** Decides whether what the app saw was Android's doing, or the rig's. */
export function outcomeOf(result: Result, seeds: Seeds): Outcome {
  const { report, trace, notes, ids, otherUids, packageName, actions, failedAction } = result;
  const changedClasses = namesOf(trace, ({ kind }) => kind === 'CHANGED');
  const seen: Observed | undefined = report && {
    kind: 'observed',
    observation: report.observation,
    seeds,
    decidedBy: decidersOf(trace),
    notes: [...notes, ...report.notes, ...inputsOf(trace), ...noteOnStock(trace)],
    ...(trace.some(({ kind }) => kind === 'ONE_WAY') && { isOneWay: true }),
    ids,
    ...(Object.keys(otherUids ?? {}).length > 0 && { otherUids }),
    packageName,
    ...(actions.length > 0 && { actions }),
    failedAction,
    ...(changedClasses.length > 0 && { changedClasses }),
  };
  const stock = stockPartIn(trace);
  const trouble = troubleIn(result) ?? (stock && skipped('not-in-build', stock.reason));
  if (!trouble) return seen!;
  // What stock code gives away is no more the build's than what it withholds.
  if (stock && !stock.isBehindOwnService) return trouble;
  const isPartlyMadeUp = trace.some((event) => isUnreviewed(event) || isLacking(event, trace));
  return { ...trouble, seen, isPartlyMadeUp };
}

function troubleIn({ report, trace, faults, hasSystemCrashed }: Result): NotObserved | undefined {
  const lacking = namesOf(trace, (event) => isLacking(event, trace));
  // A stand-in's null may well break the app, but nothing excuses a crash of the system.
  if (lacking.length > 0 && !hasSystemCrashed) {
    return needsDevice(`: the host has nothing real behind ${lacking.join(', ')}`);
  }
  const unreviewed = namesOf(trace, isUnreviewed);
  const problems = [...faults, ...(report?.error ? [report.error] : [])];
  if (unreviewed.length > 0) {
    problems.push(
      `Android's answer may rest on a default that nobody has reviewed: ${unreviewed.join(', ')}. ` +
        'Run the case on a device, or review it as docs/host.md says',
    );
  }
  if (problems.length > 0 || !report) {
    return { kind: 'error', reason: problems.join('; ') || 'the app gave no report' };
  }
  if (report.missingApi) {
    return skipped('not-in-build', `this release lacks ${report.missingApi.replaceAll('/', '.')}`);
  }
  if (report.observation.thrown?.types[0] === NO_ACTIVITY) {
    return needsDevice(': the host makes no Activity objects');
  }
  if (report.observation.thrown?.types[0] === NO_SERVICE) {
    return needsDevice(`: on the host, ${report.observation.thrown.message}`);
  }
  const flag = withdrawingFlag(report.observation, trace);
  return flag
    ? skipped('not-in-build', `this release has withdrawn the API, with the flag ${flag}`)
    : undefined;
}

function isLacking(event: TraceEvent, trace: TraceEvent[]): boolean {
  if (!isSubstitute(event)) return false;
  const review = reviewOf(event);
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
  return trace.find(({ kind, name }) => kind === 'FLAG' && reviewOf({ name }) === 'withdraws')
    ?.name;
}

function isUnreviewed(event: TraceEvent): boolean {
  const { kind, byApp } = event;
  return !byApp && (kind === 'DEFAULT' || kind === 'ABSENT') && reviewOf(event) === undefined;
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
    'one-way calls, whose exceptions reach no app': namesOf(
      trace,
      ({ kind }) => kind === 'ONE_WAY',
    ),
    'scripted inputs': namesOf(trace, ({ kind }) => kind === 'SCRIPTED'),
    "feature flags, at the jar's values": namesOf(trace, ({ kind }) => kind === 'FLAG'),
    'defaults that the project has reviewed': namesOf(trace, ({ ownReview }) => !!ownReview),
  };
  return Object.entries(groups)
    .filter(([, names]) => names.length > 0)
    .map(([title, names]) => `${title}: ${names.sort().join(', ')}`);
}

function namesOf(trace: TraceEvent[], isWanted: (event: TraceEvent) => boolean): string[] {
  return [...new Set(trace.filter(isWanted).map(({ name }) => name))];
}
