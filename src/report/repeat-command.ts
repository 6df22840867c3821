import { quote } from 'shlex';
import type { CaseResult, Invocation } from '../model/results.js';

/** The POSIX shell command that runs one case again, on the same build and with the same settings. */
export function repeatCommand(
  { spec, position, target, build, call }: CaseResult,
  invocation?: Invocation,
): string {
  const ofBuild = {
    DPC_TARGET: target === 'imported' ? 'adb' : /^(host|adb)\b/.test(target) && target,
    DPC_FINGERPRINT: build?.kind === 'device' && build.fingerprint,
    DPC_BUILD: build?.output?.path,
    DPC_FRAMEWORK: build?.framework?.path,
    DPC_OVERLAY: build?.overlays?.map(({ path }) => path).join(','),
  };
  const settings = Object.entries({ ...ofBuild, ...invocation?.variables }).flatMap(
    ([name, value]) => {
      // The shell stops here, rather than run the case without it.
      if (value === null) return [`${name}="\${${name}:?set it as in the run}"`];
      return value ? [`${name}=${quote(value)}`] : [];
    },
  );
  // The place of a result that reached no build may be that of a fault, not of its case.
  const filter = position && build && call ? `${spec}:${position.line}` : spec;
  const words = [...(invocation?.flags ?? []), filter].map(quote);
  return [...settings, 'npx vitest run', ...words].join(' ');
}
