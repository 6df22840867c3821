import type { Build } from '../model/build.js';
import type { CaseResult, Results } from '../model/results.js';
import { VERDICTS } from '../model/verdict.js';

const KINDS: Record<Build['kind'], string> = {
  host: "Android's system server on a JVM, not a device",
  device: 'a device',
};

/** For the terminal: what ran where, how many cases got each verdict, and what was not tested. */
export function renderSummary({ cases, faults }: Results): string {
  const targets = [...new Set(cases.map(({ target }) => target))].sort();
  const on = (target: string): CaseResult[] => cases.filter((result) => result.target === target);
  return [
    ...targets.flatMap((target) => describeTarget(target, on(target))),
    ...faults.map((fault) => `The run fails. ${fault}`),
  ].join('\n');
}

function describeTarget(target: string, cases: CaseResult[]): string[] {
  const build = cases.find((result) => result.build)?.build;
  const counts = VERDICTS.map(
    (verdict) => `${cases.filter((result) => result.verdict === verdict).length} ${verdict}`,
  );
  const skips = cases.filter(({ verdict }) => verdict === 'skipped').map(({ reason }) => reason);
  return [
    build ? `${target} (${KINDS[build.kind]})` : `${target} (cases that reached no build)`,
    ...(build ? describeBuild(build) : []),
    `  ${counts.join(', ')}`,
    ...[...new Set(skips)].map(
      (reason) => `    ${skips.filter((other) => other === reason).length} × ${reason}`,
    ),
  ];
}

function describeBuild({ fingerprint, framework, overlays = [] }: Build): string[] {
  return [
    `  build ${fingerprint}`,
    ...(framework ? [`  framework ${framework.path} (${framework.digest})`] : []),
    ...overlays.map(({ path, digest }) => `  overlay ${path} (${digest})`),
  ];
}
