import { quote } from 'shlex';
import type { CaseResult } from '../model/results.js';

/** The POSIX shell command that runs one case again, on the same build. */
export function repeatCommand({ spec, position, target, build, call }: CaseResult): string {
  const variables = {
    DPC_TARGET: target === 'imported' ? 'adb' : build && target,
    DPC_FINGERPRINT: build?.kind === 'device' && build.fingerprint,
    DPC_FRAMEWORK: build?.framework?.path,
    DPC_OVERLAY: build?.overlays?.map(({ path }) => path).join(','),
  };
  const settings = Object.entries(variables).flatMap(([name, value]) =>
    value ? [`${name}=${quote(value)}`] : [],
  );
  // The place of a result that reached no build may be that of a fault, not of its case.
  const filter = position && build && call ? `${spec}:${position.line}` : spec;
  return [...settings, 'npx vitest run', quote(filter)].join(' ');
}
