import { shortPermissionName } from '../model/names/permission.js';
import type { ApiMethod, Sdk } from '../sdk/api.js';
import { readClass } from '../sdk/class-file/read-class.js';
import { describeClass } from '../sdk/index/describe-class.js';
import type { JarSdk } from '../sdk/index/jar-sdk.js';
import { readZip } from '../sdk/index/read-zip.js';
import { loadSdk } from '../sdk/load.js';
import { RELEASES } from '../sdk/releases.js';
import { callOf } from '../sdk/resolve-call.js';

/** What `@RequiresPermission` says of one method. */
export interface Requirement {
  call: string;
  method: ApiMethod;
  isHidden: boolean;
  /** Whether only the user's code has the method. */
  isOwn: boolean;
  /** An app needs one permission of each list. A name that the platform does not define is in none. */
  needs: string[][];
  /** The names that were left out of those. */
  unknown: string[];
  /** Why a call that gets through without the permission breaks no promise, if it does not. */
  excuse?: string;
}

/** A jar that has lost its annotations still has a few, in the libraries that were added to it. */
const FEWEST_ANNOTATIONS = 1000;

/** Those of a release. Where its jar keeps no annotations, they are the nearest release's. */
export async function stockRequirements(sdk: Sdk): Promise<Requirement[]> {
  const { version } = sdk.release;
  const distance = (other: number): number => Math.abs(other - version + 0.1);
  for (const release of RELEASES.toSorted((a, b) => distance(a.version) - distance(b.version))) {
    const annotated = methodsOf(await loadSdk(release)).filter(({ requires }) => requires);
    if (annotated.length < FEWEST_ANNOTATIONS) continue;
    if (release.version === version) return annotated.map((method) => requirementOf(sdk, method));
    const byCall = new Map(annotated.map((method) => [callOf(method), method.requires]));
    const excuse = `the annotation is Android ${release.version}'s`;
    return methodsOf(sdk).flatMap((method) => {
      const requires = byCall.get(callOf(method));
      return requires ? { ...requirementOf(sdk, { ...method, requires }), excuse } : [];
    });
  }
  return [];
}

/** Those of the methods that the user's jars add. `whole` has every class of the stock jar. */
export async function ownRequirements(whole: JarSdk, jars: string[]): Promise<Requirement[]> {
  const found = new Map<string, Requirement>();
  for (const jar of jars.toReversed()) {
    for await (const { content } of readZip(jar, isClient)) {
      if (!content.includes('RequiresPermission')) continue;
      const { name, methods } = describeClass(readClass(content));
      const stock = new Set(whole.findClass(name)?.methods.map(callOf));
      for (const method of methods.filter((one) => one.requires && !stock.has(callOf(one)))) {
        found.set(callOf(method), { ...requirementOf(whole, method), isHidden: true, isOwn: true });
      }
    }
  }
  return [...found.values()];
}

function isClient(path: string): boolean {
  return path.endsWith('.class') && !path.startsWith('com/android/server/');
}

function methodsOf(sdk: Sdk): ApiMethod[] {
  return sdk.classNames().flatMap((name) => sdk.findClass(name)!.methods);
}

function requirementOf(sdk: Sdk, method: ApiMethod): Requirement {
  const { allOf = [], anyOf = [], conditional } = method.requires!;
  const isDefined = (name: string): boolean => sdk.permissions.has(name);
  const needs = [...allOf.map((name) => [name]), anyOf]
    .map((names) => names.filter(isDefined).map(shortPermissionName))
    .filter((names) => names.length > 0);
  return {
    call: callOf(method),
    method,
    isHidden: method.hidden !== undefined,
    isOwn: false,
    needs,
    unknown: [...allOf, ...anyOf].filter((name) => !isDefined(name)),
    excuse: conditional ? 'the annotation says that the need is conditional' : undefined,
  };
}
