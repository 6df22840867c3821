import type { App } from '../model/app.js';
import { messageOf } from '../model/errors.js';
import type { Fault } from '../model/schema-issues.js';
import { parseSignature } from '../model/signature.js';
import type { SpecFile } from '../model/spec-file.js';
import type { Case } from '../model/spec.js';
import { faultsError } from '../model/yaml-file.js';
import type { ApiMethod, Sdk } from '../sdk/api.js';
import { findNearestRelease } from '../sdk/levels.js';
import { loadSdk } from '../sdk/load.js';
import { requireRelease, type Release } from '../sdk/releases.js';
import { explainUnknownCall, findOverload } from '../sdk/resolve-call.js';
import { appFaults } from './app-faults.js';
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
}

/** Rejects, pointing at the line, if the spec names what its release does not have. */
export async function planSpec(file: SpecFile): Promise<Plan> {
  const sdk = await loadSdk(releaseOf(file));
  const resolved = file.data.cases.map((written) => {
    const signature = parseSignature(written.call);
    return { written, method: signature && findOverload(sdk, signature) };
  });
  const faults = resolved.flatMap(({ written, method }, index) =>
    [
      ...callFaults(sdk, written, method),
      ...appFaults(sdk, written, method),
      ...exceptionFaults(sdk, written),
    ].map(({ keys, message }) => ({ message, position: file.locate(['cases', index, ...keys]) })),
  );
  if (faults.length > 0) throw faultsError('SPEC_INVALID', faults);
  const cases = resolved.map(({ written, method }) => ({
    written,
    method,
    app: resolveApp(sdk, written.app),
    control: written.control && resolveApp(sdk, written.app, written.control),
  }));
  return { sdk, cases };
}

export function returnsVoid({ name, returnType }: ApiMethod): boolean {
  return returnType === 'void' && name !== '<init>';
}

function releaseOf(file: SpecFile): Release {
  try {
    return findNearestRelease(file.data.release) ?? requireRelease(file.data.release);
  } catch (error) {
    const position = file.locate(['release']);
    throw faultsError('SPEC_INVALID', [{ message: messageOf(error), position }]);
  }
}

function callFaults(sdk: Sdk, { call, expect }: Case, method?: ApiMethod): Fault[] {
  const signature = parseSignature(call);
  if (expect.absent || !signature) return [];
  if (!method || method.hidden) {
    return [{ keys: ['call'], message: explainUnknownCall(sdk, signature) }];
  }
  if (returnsVoid(method) && (expect.anyOf ?? [expect]).some((form) => 'returns' in form)) {
    const message = `${method.name}() returns nothing. For a silent refusal, use "withheld: true".`;
    return [{ keys: ['expect'], message }];
  }
  return [];
}
