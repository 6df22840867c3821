import { messageOf, type Position } from '../common/errors.js';
import { under, type Fault } from '../files/schema-issues.js';
import type { SpecFile } from '../files/spec-file.js';
import { faultsError } from '../files/yaml-file.js';
import { parseSignature } from '../model/names/signature.js';
import { isCall } from '../model/spec/action.js';
import type { App } from '../model/spec/app.js';
import type { WrittenCall } from '../model/spec/call.js';
import { actionCallsOf, actionsOf, judgedCallOf } from '../model/spec/cast.js';
import { secondAppOf, type Case } from '../model/spec/spec.js';
import type { ApiMethod, Sdk } from '../sdk/api.js';
import { apiLevelOf, nearestRelease } from '../sdk/levels.js';
import { loadSdk, type OwnJars, sdkForCall } from '../sdk/load.js';
import type { Release } from '../sdk/releases.js';
import { findOverload, findRespelt } from '../sdk/resolve-call.js';
import { actionFaults } from './action-faults.js';
import { appFaults } from './app-faults.js';
import { callFaults, operandFaults } from './call-faults.js';
import { exceptionFaults } from './exception-faults.js';
import { resolveApp } from './resolve-app.js';

/** A spec whose names have been resolved against its release. */
export interface Plan {
  sdk: Sdk;
  cases: PlannedCase[];
}

export interface PlannedCase {
  written: Case;
  /** Missing only where the case expects the API to be absent. */
  method?: ApiMethod;
  app: App;
  control?: App;
  /** Those that need a probe each, with the index that has the method. */
  actionCalls: { call: WrittenCall; sdk: Sdk }[];
  /** Where the call is not in the public SDK: the index that has it, and what a device makes of it. */
  hidden?: { sdk: Sdk; caveat: string };
}

export interface BadCase {
  faults: { message: string; position: Position }[];
  /** Whether it names what an older jar lacks, which stood in for that of its release. */
  mayBeNewer: boolean;
}

/** Rejects, pointing at the line, if the spec names what its release does not have. */
export async function planSpec(file: SpecFile, ownJars?: OwnJars): Promise<Plan> {
  const { sdk, cases } = await planEachCase(file, ownJars);
  const faults = cases.flatMap((one) => ('faults' in one ? one.faults : []));
  if (faults.length > 0) throw faultsError('SPEC_INVALID', faults);
  return { sdk, cases: cases as PlannedCase[] };
}

/** As `planSpec`, but a case with faults has those in place of its plan, and spoils no other. */
export async function planEachCase(
  file: SpecFile,
  ownJars?: OwnJars,
): Promise<{ sdk: Sdk; cases: (PlannedCase | BadCase)[] }> {
  const index = await loadSdk(releaseOf(file));
  // A release after the newest jar has that jar's API, and its own level.
  const targetSdk = Math.max(index.release.apiLevel, apiLevelOf(file.data.release)!);
  const cases = file.data.cases.map(async (written, at): Promise<PlannedCase | BadCase> => {
    const sdk = written.expect.absent ? index : await sdkForCall(index, written, ownJars);
    const signature = parseSignature(written.call);
    const method = signature && findOverload(sdk, signature);
    const faults = [
      ...judgedCallFaults(sdk, written, method),
      ...appFaults(sdk, written, method),
      ...(await actionCallFaults(index, written, ownJars)),
      ...actionFaults(sdk, written),
      ...exceptionFaults(sdk, written),
    ].map(({ keys, message }) => ({ message, position: file.locate(['cases', at, ...keys]) }));
    if (faults.length > 0) return badCase(faults, file.data.release, index.release);
    const { keys: second } = secondAppOf(written);
    const aimed = { ...written, targetSdk };
    return {
      written,
      method,
      app: resolveApp(sdk, aimed),
      control: second && resolveApp(sdk, aimed, second),
      actionCalls: await Promise.all(
        actionCallsOf(written).map(async (call) => ({
          call,
          sdk: await sdkForCall(index, call, ownJars),
        })),
      ),
      ...(sdk !== index && { hidden: { sdk, caveat: caveatOf(findOverload(index, signature!)) } }),
    };
  });
  return { sdk: index, cases: await Promise.all(cases) };
}

export function returnsVoid({ name, returnType }: ApiMethod): boolean {
  return returnType === 'void' && name !== '<init>';
}

/** A fault that depends on the jar names the jar's release. */
function badCase(faults: BadCase['faults'], release: number, { version }: Release): BadCase {
  const lack = faults.find(({ message }) => message.includes(`Android ${version}`));
  if (release <= version || !lack) return { faults, mayBeNewer: false };
  const message =
    `${lack.message} This vitest-dpc has no jar for Android ${release}, so it builds the case against ` +
    `the newest that it has. If the name is new in ${release}, upgrade to one that has that jar, ` +
    'and take the case out until then.';
  return {
    faults: faults.map((one) => (one === lack ? { ...one, message } : one)),
    mayBeNewer: true,
  };
}

function releaseOf(file: SpecFile): Release {
  try {
    return nearestRelease(file.data.release);
  } catch (error) {
    const position = file.locate(['release']);
    throw faultsError('SPEC_INVALID', [{ message: messageOf(error), position }]);
  }
}

async function actionCallFaults(
  index: Sdk,
  written: Case,
  ownJars: OwnJars | undefined,
): Promise<Fault[]> {
  const faults = actionsOf(written).map(async ({ action, place }) => {
    if (!isCall(action)) return [];
    const sdk = await sdkForCall(index, action, ownJars);
    const method = findOverload(sdk, parseSignature(action.call)!);
    const message = `${method?.name}() returns nothing to save.`;
    return under(place, [
      ...callFaults(sdk, action, method),
      ...(method ? operandFaults(sdk, action, method, !!action.probe) : []),
      ...(method && action.save && returnsVoid(method) ? [{ keys: ['save'], message }] : []),
    ]);
  });
  return (await Promise.all(faults)).flat();
}

function judgedCallFaults(sdk: Sdk, written: Case, method?: ApiMethod): Fault[] {
  const { call, expect } = written;
  const signature = parseSignature(call);
  if (!signature) return [];
  if (expect.absent) {
    const meant = !method && findRespelt(sdk, signature);
    const fix = meant && `The SDK has this method, so it is not absent. It is written ${meant}.`;
    return fix ? [{ keys: ['call'], message: fix }] : [];
  }
  const faults = callFaults(sdk, judgedCallOf(written), method);
  if (!method || faults.length > 0) return faults;
  if (returnsVoid(method) && (expect.anyOf ?? [expect]).some((form) => 'returns' in form)) {
    const message = `${method.name}() returns nothing. For a silent refusal, use "withheld: true".`;
    return [{ keys: ['expect'], message }];
  }
  return [];
}

/** The host has no hidden-API rules. The annotations are what a device's lists are made from. */
function caveatOf(method?: ApiMethod): string {
  const reason = method?.hidden ?? '';
  if (reason.includes('@SystemApi')) {
    return "it is a system API, which a device's hidden-API rules let any app call";
  }
  const rule = reason.includes('@UnsupportedAppUsage')
    ? 'let an ordinary app call it, unless its annotation has a lower maxTargetSdk'
    : 'may stop an ordinary app from calling it, though not from sending the same binder transaction';
  return `it is not in the public SDK, and a device's hidden-API rules ${rule}`;
}
