import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { compilePages } from '../src/compile/compile.js';
import { loadPages } from '../src/compile/page/load.js';
import { loadPlatform } from '../src/compile/platform.js';
import { createRequest, type CaseContext, type ProbeRequest } from '../src/generate/request.js';
import { formatSignature, parseSignature } from '../src/model/names/signature.js';
import { loadSdk } from '../src/sdk/load.js';
import { requireRelease } from '../src/sdk/releases.js';
import { findOverload, parameterTypesOf } from '../src/sdk/resolve-call.js';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';

export const PAGES = join(PACKAGE_ROOT, '../shared/data/docs');
const VERSIONS = [10, 11, 12, 13];
/** Libraries that the SDK repackages or has dropped, whose thousands of methods would swamp it. */
const NOT_SAMPLED = /^android\.(icu|opengl|renderscript|test)\./;
const BOILERPLATE = /^(toString|equals|hashCode|writeToParcel|describeContents)$/;

export interface NamedApis {
  requests: ProbeRequest[];
  /** Named, but not a public method of the release's SDK: a library's, a hidden or a protected one. */
  leftOut: string[];
}

/** Every method that the compiler finds on the pages of Android 10 to 13, once, in a fixed shuffle. */
export async function namedApis(): Promise<NamedApis | undefined> {
  if (!existsSync(PAGES)) return undefined;
  const requests = new Map<string, ProbeRequest>();
  const leftOut = new Set<string>();
  for (const version of VERSIONS) {
    const folder = join(PAGES, `android${version}`);
    const files = (await readdir(folder)).filter((name) => /\.(md|html)$/.test(name));
    const pages = await loadPages(
      files.map((name) => join(folder, name)),
      version,
    );
    const platform = await loadPlatform(version);
    for (const change of compilePages(pages, platform).changes) {
      for (const call of change.entities.apis.filter((api) => api.endsWith(')'))) {
        const signature = parseSignature(call);
        const method = signature && findOverload(platform.sdk, signature);
        if (!method || method.hidden || method.isProtected) leftOut.add(call);
        else if (!requests.has(call)) {
          const { app, control } = change.cases.find((one) => one.call === call) ?? {};
          const context: CaseContext = { title: change.heading, ontology: change, app, control };
          requests.set(
            call,
            createRequest(platform.sdk, call, { context, uses: ['own-receiver'] }),
          );
        }
      }
    }
  }
  const calls = shuffled([...requests.keys()], '');
  return {
    requests: calls.map((call) => requests.get(call)!),
    leftOut: [...leftOut].filter((call) => !requests.has(call)),
  };
}

/** A seeded sample of the methods that the index takes for public. */
export async function sampledApis(
  version: number,
  size: number,
  seed: string,
): Promise<ProbeRequest[]> {
  const sdk = await loadSdk(requireRelease(version));
  const calls = sdk
    .classNames()
    .filter((name) => name.startsWith('android.') && !NOT_SAMPLED.test(name))
    .flatMap((name) => sdk.findClass(name)!.methods)
    .filter(({ name, hidden, isProtected }) => !hidden && !isProtected && !BOILERPLATE.test(name))
    .map((method) =>
      formatSignature({
        className: method.className,
        method: method.name,
        parameterTypes: parameterTypesOf(method),
      }),
    );
  return shuffled(calls, `${seed}${version}`)
    .slice(0, size)
    .map((call) => createRequest(sdk, call, { uses: ['own-receiver'] }));
}

function shuffled(texts: string[], seed: string): string[] {
  const rank = (text: string): string =>
    createHash('sha256')
      .update(seed + text)
      .digest('hex');
  return texts
    .map((text) => [rank(text), text] as const)
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, text]) => text);
}
