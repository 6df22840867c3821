import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../common/group-by.js';
import { projectPath } from '../files/project-path.js';
import { readSpecFile } from '../files/spec-file.js';
import { readTextFile } from '../files/text-file.js';
import type { Origin } from '../generate/generator.js';
import { parseHeader, probePath } from '../generate/probe-file.js';
import { probeName, requireSignature } from '../generate/request.js';
import { parseSignature } from '../model/names/signature.js';
import type { CaseResult } from '../model/result/results.js';
import { isJudged } from '../model/result/verdict.js';
import { argumentNamesOf } from '../model/spec/call.js';
import { actionCallsOf, judgedCallOf } from '../model/spec/cast.js';
import type { Case, Spec } from '../model/spec/spec.js';

const PROBE_LIMIT_BYTES = 2 ** 20;

export interface Coverage {
  releases: ({ release: number } & Counts)[];
  total: Counts;
  /** The specs with a case that the results do not account for, from the project's root. */
  uncovered: string[];
}

export interface Counts {
  changes: number;
  unobservable: number;
  cases: number;
  compiled: number;
  authored: number;
  /** The files that the cases use. Cases may share one. */
  probes: Record<Maker, number>;
  /** With the next three, it adds up to `cases`. */
  judgedOnHost: number;
  /** Cases that expect an API to be absent, for which nothing runs. */
  judgedByIndex: number;
  deviceOnly: number;
  unknown: number;
  /** Those with a case that the host judged. */
  changesJudgedOnHost: number;
}

type Maker = Origin['maker'] | 'missing';
type Reach = 'host' | 'index' | 'device' | 'unknown';

interface Surveyed {
  path: string;
  spec: Spec;
  makers: Maker[];
  /** One for each case. */
  reaches: Reach[];
}

/** Counts what the specs hold. What the host can judge is taken from a run's results alone. */
export async function measureCoverage(
  root: string,
  specFiles: string[],
  results: CaseResult[],
): Promise<Coverage> {
  const onHost = results.filter(({ build }) => build?.kind === 'host');
  const bySpec = groupBy(onHost, ({ spec }) => spec);
  const surveyed: Surveyed[] = [];
  for (const file of specFiles) {
    const { data: spec } = await readSpecFile(file);
    const path = projectPath(root, file);
    const reaches = spec.cases.map((one) => reachOf(one, bySpec.get(path) ?? []));
    surveyed.push({ path, spec, makers: await makersOf(file, spec), reaches });
  }
  return {
    releases: [...groupBy(surveyed, ({ spec }) => spec.release)]
      .sort(([a], [b]) => a - b)
      .map(([release, group]) => ({ release, ...countsOf(group) })),
    total: countsOf(surveyed),
    uncovered: surveyed
      .filter(({ reaches }) => reaches.includes('unknown'))
      .map(({ path }) => path),
  };
}

/** A result is not for this case if its call or its expectation has been edited since. */
function reachOf({ name, call, expect }: Case, results: CaseResult[]): Reach {
  const wanted = [parseSignature(call), expect];
  const own = results.filter(
    (one) => one.name === name && isDeepStrictEqual([parseSignature(one.call), one.expect], wanted),
  );
  if (own.some(({ verdict }) => isJudged(verdict))) return expect.absent ? 'index' : 'host';
  return own.some(({ skip }) => skip === 'needs-device') ? 'device' : 'unknown';
}

async function makersOf(specFile: string, { cases }: Spec): Promise<Maker[]> {
  const paths = cases
    .filter(({ expect }) => !expect.absent)
    .flatMap((written) => [judgedCallOf(written), ...actionCallsOf(written)])
    .map((one) => one.probe ?? probeName(requireSignature(one.call), argumentNamesOf(one)))
    .map((name) => probePath(specFile, { name }));
  return Promise.all([...new Set(paths)].map(makerOf));
}

async function makerOf(path: string): Promise<Maker> {
  if (!existsSync(path)) return 'missing';
  return parseHeader(path, await readTextFile(path, PROBE_LIMIT_BYTES)).origin.maker;
}

function countsOf(specs: Surveyed[]): Counts {
  const cases = specs.flatMap(({ spec }) => spec.cases);
  const compiled = cases.filter(({ origin }) => origin === 'compiled').length;
  const made = (maker: Maker): number =>
    specs.flatMap(({ makers }) => makers).filter((one) => one === maker).length;
  const reached = (reach: Reach): number =>
    specs.flatMap(({ reaches }) => reaches).filter((one) => one === reach).length;
  return {
    changes: specs.length,
    unobservable: specs.filter(({ spec }) => spec.unobservable).length,
    cases: cases.length,
    compiled,
    authored: cases.length - compiled,
    probes: {
      synth: made('synth'),
      llm: made('llm'),
      authored: made('authored'),
      missing: made('missing'),
    },
    judgedOnHost: reached('host'),
    judgedByIndex: reached('index'),
    deviceOnly: reached('device'),
    unknown: reached('unknown'),
    changesJudgedOnHost: specs.filter(({ reaches }) => reaches.includes('host')).length,
  };
}
