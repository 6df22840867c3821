import { renderClass } from '../../generate/java/render-class.js';
import { OTHER_PACKAGE } from '../../model/names/other-package.js';
import { shortPermissionName } from '../../model/names/permission.js';
import type { AppSpec } from '../../model/spec/app.js';
import { SPEC_FORMAT, type Case, type Spec } from '../../model/spec/spec.js';
import { ABSENT_PACKAGES } from '../attempts.js';
import { titleOf, type Finding } from '../findings.js';
import type { Observer } from '../observers.js';
import { NAME_ARG } from './java-values.js';
import { callsOf, type ProbeCall } from './probe-calls.js';
import { USUAL_WAYS } from './usual-ways.js';

export const PROBE = 'SweptCall';

/** A spec with one case, and the source of its probe. */
export interface Draft {
  spec: Spec;
  probe: string;
}

/** The specs that may show a finding, the best first. */
export function draftsOf(finding: Finding, observer: Observer, release: number): Draft[] {
  return callsOf(finding).map((call) => {
    const { written, statements } = caseOf(finding, observer, call);
    const title = `A finding of the sweep is fixed: ${titleOf(finding)}`;
    return {
      spec: { dpc: SPEC_FORMAT, title, release, cases: [written] },
      probe: renderClass(PROBE, statements),
    };
  });
}

function caseOf(
  finding: Finding,
  { name, targetSdk, granted, state }: Observer,
  { call, statements }: ProbeCall,
): { written: Case; statements: string[] } {
  const reads = (arg: string): boolean => statements.some((one) => one.includes(`Arg("${arg}")`));
  const args = {
    ...(reads(NAME_ARG) && { [NAME_ARG]: OTHER_PACKAGE }),
    ...(reads('otherUid') && { otherUid: finding.transaction.otherUid }),
  };
  const app = {
    ...(finding.package && !finding.claimed && { package: finding.package }),
    ...{
      targetSdk: finding.targetSdk ?? targetSdk,
      state,
      granted: granted.concat(finding.permission ?? []).map(shortPermissionName),
      args,
    },
  };
  const uses: Case['uses'] = ['hidden-api', 'own-records'];
  if (statements.some((one) => one.includes('java.lang.reflect.'))) uses.push('reflection');
  const common = { call, probe: PROBE, uses };
  if (!finding.seed) {
    const expect = { sameAs: { args: { ...args, [NAME_ARG]: ABSENT_PACKAGES[0] } } };
    const written = {
      name: `to an app ${name}, a hidden app looks absent`,
      ...common,
      app,
      expect,
    };
    return { written, statements };
  }
  const seed = finding.seed === 'approximate-location' ? 'location' : finding.seed;
  const { app: entitled = {}, expression } = USUAL_WAYS[seed] ?? {};
  const role = (isControl: boolean): AppSpec['args'] =>
    expression ? { ...args, isControl } : args;
  const usualWay = [
    '// A fix may take the call away, so the control also gets the seed in the usual way.',
    `if (session.booleanArg("isControl")) session.record("usual", ${expression});`,
  ];
  return {
    written: {
      name: `an app ${name} does not get the ${seed}`,
      ...common,
      app: { ...app, args: role(false) },
      seed,
      expect: { withheld: true },
      control: { ...entitled, args: role(true) },
    },
    statements: [...(expression ? usualWay : []), ...statements],
  };
}
