import { fullPermissionName } from '../../model/names/permission.js';
import type { AppSpec } from '../../model/spec/app.js';
import type { Case } from '../../model/spec/spec.js';
import { knownApis } from '../../sdk/known-apis.js';
import { QUERIES } from '../cases/effects.js';
import { nameOf } from '../cases/names.js';
import { findPrivilegedTwin, withCompanions } from '../cases/prerequisites.js';
import type { Source } from '../change.js';
import { methodOf } from '../faults.js';
import { namesIn } from '../language/sentences.js';
import type { Platform } from '../platform.js';
import { hash } from '../specs/parts.js';
import { declarable, findCalls, type Call } from './calls.js';
import {
  findCalled,
  findDeniedAtInstall,
  findIntroduced,
  findRestrictions,
  readText,
  type Restriction,
  type Text,
} from './restrictions.js';

/** One promise about one call, in each set-up that might show it, the plainest first. */
export interface Proposal {
  source: Source;
  setUps: SetUp[];
}

export interface SetUp {
  written: Case;
  /** The page says that what sets the control apart is new in its release. */
  isNew: boolean;
  /** The page's rule begins at the app's target SDK. */
  isAtBoundary: boolean;
}

/** The app, and what the control has in place of its keys. */
interface Pair {
  app: AppSpec;
  control: AppSpec;
  isNew: boolean;
}

/** What a section says of its permissions. */
interface Permissions {
  named: string[];
  introduced: string[];
  denied: string[];
}

const RUNTIME = /\b(?:runtime|dangerous) (?:[a-z]+ )?permission/;
const SIGNATURE = /\bbe (?:now |an? )*signature\b|\bsignature (?:\w+ )?only\b/;
/** A section with more is a catalogue, and nothing tells which permission goes with which call. */
const MOST_PERMISSIONS = 6;

/** Cases for what the sections promise and the rules made no case of. The host must try each. */
export function propose(sources: Source[], platform: Platform): Proposal[] {
  const texts = sources.map((source) => readText(source, platform));
  const runtime = findCalled(
    texts.flatMap(({ sentences }) => sentences),
    RUNTIME,
  );
  return sources.flatMap((source, index) => {
    const text = texts[index]!;
    const known = (names: string[]): string[] => [
      ...new Set(names.flatMap((name) => declarable(name, platform.sdk) ?? [])),
    ];
    const permissions = {
      named: known(text.sentences.flatMap((one) => namesIn(one, 'PERMISSION'))),
      introduced: known(findIntroduced(text)),
      denied: known(findDeniedAtInstall(text)),
    };
    const all = [
      ...proposeRefusals(source, text, permissions, platform),
      ...proposeGrants(
        permissions,
        known(runtime),
        known(findCalled(text.sentences, SIGNATURE)),
        platform,
      ),
    ].filter((setUps) => setUps.length > 0);
    const distinct = new Map(all.map((setUps) => [hash(setUps), setUps]));
    return [...distinct.values()].map((setUps) => ({ source, setUps }));
  });
}

function proposeRefusals(
  source: Source,
  text: Text,
  permissions: Permissions,
  platform: Platform,
): SetUp[][] {
  if (permissions.named.length > MOST_PERMISSIONS) return [];
  const { cases, relationships } = source.change;
  const ruled = relationships
    .flatMap(({ payload }) => payload.apis ?? [])
    .filter((call) => methodOf(platform.sdk, call));
  // Where the page lists the methods, no other call is meant.
  const isOpen = ({ call }: Call): boolean =>
    !cases.some((one) => one.call === call) && (cases.length === 0 || ruled.includes(call));
  const restrictions = findRestrictions(text, source)
    .filter(({ minTargetSdk = 0 }) => minTargetSdk <= platform.apiLevel)
    // A named form says more than "is refused" does of the same app.
    .sort((a, b) => Number(a.expect.withheld ?? 0) - Number(b.expect.withheld ?? 0));
  return restrictions.flatMap((restriction) =>
    findCalls(restriction, text, platform)
      .filter(isOpen)
      .flatMap((call) =>
        pairsFor(restriction, call, permissions, platform).map((pairs) =>
          pairs.map((pair) => toSetUp(restriction, call, pair)),
        ),
      ),
  );
}

/** One list of alternatives for each permission that may lift the refusal, and one for all else. */
function pairsFor(
  restriction: Restriction,
  call: Call,
  { named, introduced, denied }: Permissions,
  { sdk, apiLevel }: Platform,
): Pair[][] {
  const { sentence, words, asksFor, replaced, minTargetSdk, isInBackground, isDated } = restriction;
  const known = (names: string[]): string[] => names.flatMap((name) => declarable(name, sdk) ?? []);
  const base: AppSpec = {
    targetSdk: minTargetSdk ?? apiLevel,
    ...(isInBackground && { state: 'background' }),
    ...call.app,
    granted: [...(call.app.granted ?? []), ...known(replaced)],
  };
  const apps = [
    base,
    ...named.filter((name) => !base.granted!.includes(name)).map((name) => holding(base, name)),
  ];
  const unnamed = [...introduced, ...(call.app.granted ?? []).toReversed()];
  const isExplicit =
    isDated && asksFor !== 'unnamed' && namesIn(sentence, 'API', words).includes(call.call);
  const lifting = (permission: string): Pair[] =>
    apps
      .filter((app) => app === base || !app.granted!.includes(permission))
      .map((one) => {
        const granted = one.granted!.filter((name) => name !== permission);
        const app = {
          ...one,
          granted,
          ...(denied.includes(permission) && { declared: [permission] }),
        };
        const control = { granted: holding(app, permission).granted };
        return {
          app,
          control,
          isNew: isExplicit || [...introduced, ...denied].includes(permission),
        };
      });
  return [
    ...(asksFor === 'unnamed' ? unnamed : known(asksFor)).map(lifting),
    apps.flatMap((app) => otherPairs(restriction, call, app, sdk)),
  ];
}

/** The controls that differ by something else than a permission that the page names. */
function otherPairs(
  restriction: Restriction,
  call: Call,
  app: AppSpec,
  sdk: Platform['sdk'],
): Pair[] {
  const {
    words,
    refuses,
    demandsSetting,
    isOfOtherApps,
    minTargetSdk,
    isDated: isNew,
  } = restriction;
  const pairs: Omit<Pair, 'isNew'>[] = [];
  for (const { words: about, without } of demandsSetting ? call.settings : []) {
    const control = Object.fromEntries(
      Object.keys(without).map((key) => [key, app[key as keyof AppSpec]]),
    );
    if (about.test(words)) pairs.push({ app: { ...app, ...without }, control });
  }
  if (refuses && app.state) pairs.push({ app, control: { state: 'foreground' } });
  if (refuses && isOfOtherApps) {
    const manifest = { ...app.manifest, elements: [QUERIES] };
    pairs.push({ app, control: { manifest } });
    for (const twin of app.granted!.flatMap((name) => findPrivilegedTwin(name, sdk) ?? [])) {
      pairs.push({ app: { ...app, manifest }, control: { granted: holding(app, twin).granted } });
    }
  }
  // Below the target many rules end at once, and an app may lack something else than the page means.
  const isOutright = refuses && restriction.asksFor.length === 0 && pairs.length === 0;
  if (isOutright && minTargetSdk) pairs.push({ app, control: { targetSdk: minTargetSdk - 1 } });
  return pairs.map((pair) => ({ ...pair, isNew }));
}

/** To declare a permission is not to hold it, where the page says that more is needed. */
function proposeGrants(
  { introduced, denied }: Permissions,
  runtime: string[],
  signature: string[],
  { apiLevel, sdk }: Platform,
): SetUp[][] {
  const { check, privileged } = knownApis().permissions;
  const guarded = [...introduced.filter((name) => runtime.includes(name)), ...denied, ...signature];
  const [parameter] = methodOf(sdk, check.call)?.parameters ?? [];
  if (!parameter) return [];
  return guarded.map((permission) => {
    // An ordinary app never got a privileged permission, so it would not notice the change.
    const granted = signature.includes(permission) ? [privileged] : [];
    const args = { [parameter.name]: fullPermissionName(permission) };
    const app = { targetSdk: apiLevel, granted, declared: [permission], args };
    const control = { granted: holding(app, permission).granted };
    const written = toCase({ call: check.call, app, expect: { returns: check.denied }, control });
    return [{ written, isNew: true, isAtBoundary: false }];
  });
}

function holding(app: AppSpec, permission: string): AppSpec {
  return { ...app, granted: withCompanions([...(app.granted ?? []), permission]) };
}

function toSetUp(
  { expect, minTargetSdk }: Restriction,
  { call, seed, effect }: Call,
  pair: Pair,
): SetUp {
  const { app, control, isNew } = pair;
  const written = toCase({ call, app, expect, control, seed, effect });
  return { written, isNew, isAtBoundary: minTargetSdk !== undefined };
}

function toCase(parts: Omit<Case, 'name'>): Case {
  const written = {
    name: `${nameOf(parts)}, ${describeControl(parts)}`,
    origin: 'compiled',
    ...parts,
  };
  // A spec has no key without a value.
  return JSON.parse(JSON.stringify(written)) as Case;
}

/** Several controls may go with one app, and a case's name must be its own. */
function describeControl({ app = {}, control = {} }: Omit<Case, 'name'>): string {
  const added = control.granted?.filter((name) => !app.granted?.includes(name));
  if (added) return `unlike an app that also holds ${added.join(', ')}`;
  if (control.state) return 'unlike an app in the foreground';
  if (control.targetSdk) return `unlike an app at target ${control.targetSdk}`;
  const passed = Object.keys(control.args ?? {}).join(', ');
  return `unlike an app ${passed ? `that passes ${passed}` : 'whose manifest says more'}`;
}
