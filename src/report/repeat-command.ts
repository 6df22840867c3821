import { quote } from 'shlex';
import { groupBy } from '../common/group-by.js';
import { printable } from '../common/printable.js';
import type { CaseResult, Results } from '../model/result/results.js';
import { SPEC_SUFFIX } from '../model/spec/spec.js';

/** The POSIX shell command that runs one case again, on the same build and with the same settings. */
export type Repeater = (result: CaseResult) => string;

export function repeaterOf(run: Results): Repeater {
  const lineOf = ({ spec, position }: CaseResult): string => `${spec}:${position?.line}`;
  const byLine = groupBy(run.cases, lineOf);
  return (result) => {
    const sharesLine = byLine.get(lineOf(result))?.some(({ name }) => name !== result.name);
    // Where the cases that were left out stand is not known.
    const needsName = Boolean(sharesLine) || Boolean(run.leftOut?.[result.spec]);
    const words = [...(run.invocation?.flags ?? []), ...filtersOf(result, needsName)];
    return [...settingsOf(result, run), 'npx vitest run', ...words.map(quote)].join(' ');
  };
}

function settingsOf(result: CaseResult, { invocation, perRelease }: Results): string[] {
  const { target, build, expect } = result;
  // A run that names its build must meet more than one that names none.
  const named = perRelease ? 'host' : target;
  const ofBuild = {
    DPC_TARGET: target === 'imported' ? 'adb' : /^(host|adb)\b/.test(target) && named,
    DPC_FINGERPRINT: build?.kind === 'device' && build.fingerprint,
    DPC_BUILD: build?.output?.path,
    DPC_FRAMEWORK: build?.framework?.path,
    DPC_OVERLAY: build?.overlays?.map(({ path }) => path).join(','),
  };
  // The stock SDK answers such a case, and a run that judged nothing else of a named build fails.
  const where = expect?.absent ? { DPC_TARGET: 'host' } : ofBuild;
  return Object.entries({ ...where, ...invocation?.variables }).flatMap(([name, value]) => {
    // The shell stops here, rather than run the case without it.
    if (value === null) return [`${name}="\${${name}:?set it as in the run}"`];
    return value ? [`${name}=${quote(value)}`] : [];
  });
}

function filtersOf(result: CaseResult, needsName: boolean): string[] {
  const { spec, position, build, call } = result;
  // The place of a result that reached no build may be that of a fault, not of its case.
  if (!position || !build || !call) return [spec];
  const line = `${spec}:${position.line}`;
  return needsName && spec.endsWith(SPEC_SUFFIX) ? [line, '-t', patternOf(result)] : [line];
}

/** Vitest's releases differ in what they put between a suite's name and a test's. */
function patternOf({ title = '', name }: CaseResult): string {
  const literal = (text: string): string => printable(text).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return `(${literal(title)}) (> )?${literal(name)}$`;
}
