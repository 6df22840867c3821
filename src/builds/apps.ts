import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { load } from 'cheerio';
import { groupBy } from '../common/group-by.js';
import type { Properties } from './properties.js';

/** A protection level's base, and its flags, as `PermissionInfo` has them. */
const BASE = { mask: 0xf, normal: 0, dangerous: 1, signature: 2, signatureOrSystem: 3 };
const FLAG = { privileged: 0x10, pre23: 0x80, preinstalled: 0x400, vendorPrivileged: 0x8000 };
const FIRST_WITH_RUNTIME_PERMISSIONS = 23;
const SYSTEM_USER = 'android.uid.system';
const PRIVILEGED_PLACE = /\/priv-app\/|^system\/framework\//;
const ENFORCEMENT = 'ro.control_privapp_permissions';

/** What an APK says of itself. */
export interface Apk {
  /** As a device has it. */
  path: string;
  package: string;
  sharedUser?: string;
  targetSdk: number;
  uses: string[];
  /** By permission, its protection level. */
  defines: Record<string, number>;
  signers: string[];
}

export interface PreinstalledApp extends Pick<Apk, 'path' | 'package' | 'targetSdk'> {
  /** The platform's permissions that it has from the first boot. */
  holds: string[];
  /** The runtime permissions that it asks for, and that the user or a role may grant. */
  mayGet: string[];
}

/** What a build's files say about who gets which permission. */
export interface Policy {
  /** `framework-res.apk`. */
  platform: Apk;
  /** These have entries of `PACKAGE PERMISSION`. */
  allowed: Set<string>;
  denied: Set<string>;
  grantedByDefault: Set<string>;
  splits: { from: string; belowTarget: number; added: string }[];
  /** Whether a privileged app needs to be on an allow-list. */
  isEnforced: boolean;
}

/** Takes the folder with the build's files, and their paths. */
export async function readPolicy(
  folder: string,
  paths: string[],
  properties: Properties,
  platform: Apk,
): Promise<Policy> {
  const lists = paths.filter((path) => /\/etc\/((default-)?permissions|sysconfig)\//.test(path));
  const texts = await Promise.all(lists.map((path) => readFile(join(folder, path), 'utf8')));
  const documents = texts.map((text) => load(text, { xml: true }));
  const pairsOf = (selector: string): Record<'own' | 'parent', Record<string, string>>[] =>
    documents.flatMap(($) =>
      $(selector)
        .toArray()
        .map((one) => ({ own: $(one).attr()!, parent: $(one).parent().attr()! })),
    );
  const entriesOf = (selector: string): Set<string> =>
    new Set(pairsOf(selector).map(({ own, parent }) => `${parent.package} ${own.name}`));
  // The vendor's partition sets it. Without that partition, it is taken to be as the CDD requires.
  const unset = paths.includes('vendor/build.prop') ? 'disable' : 'enforce';
  return {
    platform,
    allowed: entriesOf('privapp-permissions > permission'),
    denied: entriesOf('privapp-permissions > deny-permission'),
    grantedByDefault: entriesOf('exception > permission'),
    splits: pairsOf('split-permission > new-permission').map(({ own, parent }) => ({
      from: parent.name!,
      belowTarget: Number(parent.targetSdk ?? Infinity),
      added: own.name!,
    })),
    isEnforced: (properties.get(ENFORCEMENT) ?? unset).toLowerCase() === 'enforce',
  };
}

/** Apps that share a user share its permissions, and the system's user passes every check. */
export function grantsOf(apks: Apk[], policy: Policy): PreinstalledApp[] {
  const users = groupBy(apks, (apk) => (apk.sharedUser ? `user ${apk.sharedUser}` : apk.path));
  return [...users.values()].flatMap((members) => {
    const grants = members.flatMap((apk) =>
      requestsOf(apk, policy).map((name) => ({ name, grant: grantOf(name, apk, policy) })),
    );
    const named = (wanted: Grant): string[] => [
      ...new Set(grants.filter(({ grant }) => grant === wanted).map(({ name }) => name)),
    ];
    const isSystem = members[0]!.sharedUser === SYSTEM_USER;
    const holds = isSystem ? Object.keys(policy.platform.defines) : named('held');
    const mayGet = named('asked').filter((name) => !holds.includes(name));
    return members.map(({ path, package: name, targetSdk }) => {
      return { path, package: name, targetSdk, holds, mayGet };
    });
  });
}

type Grant = 'held' | 'asked' | 'refused';

function requestsOf({ uses, targetSdk }: Apk, { splits }: Policy): string[] {
  const requests = new Set(uses);
  for (const { from, belowTarget, added } of splits) {
    if (requests.has(from) && targetSdk < belowTarget) requests.add(added);
  }
  return [...requests];
}

function grantOf(permission: string, apk: Apk, policy: Policy): Grant {
  const { defines, signers } = policy.platform;
  if (!Object.hasOwn(defines, permission)) return 'refused';
  const level = defines[permission]!;
  const base = level & BASE.mask;
  const entry = `${apk.package} ${permission}`;
  const isLegacy = apk.targetSdk < FIRST_WITH_RUNTIME_PERMISSIONS;
  if (base === BASE.normal) return 'held';
  if (base === BASE.dangerous)
    return isLegacy || policy.grantedByDefault.has(entry) ? 'held' : 'asked';
  const has = (flag: number): boolean => (level & flag) !== 0;
  const isForPrivileged = /^(vendor|odm)\//.test(apk.path)
    ? has(FLAG.vendorPrivileged)
    : has(FLAG.privileged) || base === BASE.signatureOrSystem;
  const isListed = policy.allowed.has(entry) || !(policy.isEnforced || policy.denied.has(entry));
  const isSigned = apk.signers.some((signer) => signers.includes(signer));
  const isHeld =
    (isSigned && (base === BASE.signature || base === BASE.signatureOrSystem)) ||
    (isForPrivileged && PRIVILEGED_PLACE.test(apk.path) && isListed) ||
    has(FLAG.preinstalled) ||
    (has(FLAG.pre23) && isLegacy);
  return isHeld ? 'held' : 'refused';
}
