import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { locatedMessageOf } from '../common/errors.js';
import { projectPath } from '../files/project-path.js';
import type { CaseResult } from '../model/result/results.js';
import {
  DEFAULT_BASELINE,
  describeProduct,
  isFor,
  readBaseline,
  STOCK_BASELINE,
  type BaselineEntry,
  type BaselineFile,
} from './baseline-file.js';
import { Gate } from './gate.js';

export interface GateSettings {
  root: string;
  /** A path, or `none` for no baseline at all. By default, the project's own if it has one. */
  baseline?: string;
  strict: boolean;
}

export interface ProjectGate {
  gate: Gate;
  /** What is wrong with the baselines, given what ran. Faults fail the run, and notes do not. */
  review(cases: CaseResult[]): { faults: string[]; notes: string[] };
}

/** The gate of a project's baselines. One that cannot be read accepts nothing, and is a fault. */
export async function openGate({ root, baseline, strict }: GateSettings): Promise<ProjectGate> {
  const unreadable: string[] = [];
  const read = async (path: string, isNeeded = false): Promise<BaselineFile | undefined> => {
    if (baseline === 'none' || !(isNeeded || existsSync(path))) return undefined;
    return readBaseline(path).catch((error) => void unreadable.push(locatedMessageOf(error)));
  };
  const own = await read(baseline || join(root, DEFAULT_BASELINE), Boolean(baseline));
  const stock = await read(join(root, STOCK_BASELINE));
  const entries = [own, stock].flatMap((file) => file?.data.builds ?? []);
  return {
    gate: new Gate(own?.data.builds ?? [], { strict, stock: stock?.data.builds }),
    review(cases) {
      const foreign = own ? otherTargetFaults(own, cases, root) : [];
      const updates = [...(own ? controllerNotes(own, cases) : []), ...readerNotes(entries, cases)];
      const faults = [...unreadable, ...(own ? overlayFaults(own, cases, root) : [])];
      // A baseline that was asked for by name is meant for this run.
      return baseline
        ? { faults: [...faults, ...foreign], notes: updates }
        : { faults, notes: [...foreign, ...updates] };
    },
  };
}

/** An overlay does not change the product, so stock Android would pass in its name. */
function overlayFaults(file: BaselineFile, cases: CaseResult[], root: string): string[] {
  const { builds: entries } = file.data;
  const bare = cases.flatMap(({ build }) => {
    if (!build || build.overlays) return [];
    const own = entries.filter((entry) => isFor(entry, build));
    const near = entries.filter(
      ({ kind, apiLevel }) => kind === build.kind && apiLevel === build.apiLevel,
    );
    return (own.length > 0 ? own : near).some(({ overlaid }) => overlaid) ? [build.target] : [];
  });
  return [...new Set(bare)].map(
    (target) =>
      `The baseline ${projectPath(root, file.path)} was recorded on ${target} with an overlay, and ` +
      'this run has none. Set DPC_OVERLAY or, to test without one, DPC_BASELINE=none.',
  );
}

/** An entry outlives its controller as it does its fingerprint, but nothing else shows this update. */
function controllerNotes({ data }: BaselineFile, cases: CaseResult[]): string[] {
  const notes = cases.flatMap(({ build }) => {
    const now = build?.permissionController;
    const then = now && data.builds.find((entry) => isFor(entry, build))?.permissionController;
    return then && then !== now
      ? `The baseline was recorded with the permission controller ${then}, and ${build.target} has ${now}.`
      : [];
  });
  return [...new Set(notes)];
}

function readerNotes(entries: BaselineEntry[], cases: CaseResult[]): string[] {
  const build = cases.find((result) => result.build?.output?.apps)?.build;
  if (!build || entries.some((entry) => entry.readers && isFor(entry, build))) return [];
  return [
    'No baseline lists the preinstalled apps that can read a seed, so a new one would not fail the run. Record them with "dpc baseline".',
  ];
}

function otherTargetFaults(file: BaselineFile, cases: CaseResult[], root: string): string[] {
  const { builds: entries } = file.data;
  const uncovered = cases.flatMap(({ build }) =>
    build && !entries.some((entry) => isFor(entry, build)) ? [describeProduct(build)] : [],
  );
  const held = entries.map(describeProduct).join('; ') || 'no build';
  return [...new Set(uncovered)].map(
    (product) =>
      `The baseline ${projectPath(root, file.path)} is for another target: it has ${held}, and ` +
      `this is ${product}. Record that with "dpc baseline".`,
  );
}
