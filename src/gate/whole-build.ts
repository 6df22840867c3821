import { shortPermissionName } from '../model/names/permission.js';
import { BUILD_SPEC, type Build, type Reader, type Readers } from '../model/result/build.js';
import type { CaseResult } from '../model/result/results.js';
import { type BaselineEntry, hasExpired } from './baseline-file.js';

const IF_GRANTED = ', if granted';
const AS_PROTECTED = ' is as protected as in stock Android';
const LISTED = 'its preinstalled apps are read';

type Recorded = NonNullable<BaselineEntry['readers']>;
type Listed = Recorded[string][number];

export function untestedServicesOf(build: Build): CaseResult[] {
  return (build.services ?? []).flatMap(({ class: type, untested }): CaseResult[] => {
    const skip = { verdict: 'skipped', skip: 'needs-device' } as const;
    const reason = `the service ${type} is untested: ${untested}`;
    return untested ? [{ ...headingOf(build), name: `${type} starts`, ...skip, reason }] : [];
  });
}

export function unreadAppsOf(build: Build): CaseResult[] {
  return (build.output?.unreadApps ?? []).map((path) => ({
    ...headingOf(build),
    name: `${path} is read`,
    verdict: 'skipped',
    skip: 'needs-device',
    reason: `the preinstalled ${path} is a link, and was not read. "dpc pull" follows it on a device`,
  }));
}

/** A finding for each permission that an ordinary app can get more easily than on stock Android. */
export function loosenedPermissionsOf(build: Build): CaseResult[] {
  return Object.entries(build.output?.loosenedPermissions ?? {}).map(([permission, level]) => ({
    ...headingOf(build),
    name: shortPermissionName(permission) + AS_PROTECTED,
    verdict: 'violated',
    reason: `the build gives ${permission} the protection level ${level}, by which an ordinary app can get it`,
  }));
}

export function isOfLoosenedPermission({ spec, name }: CaseResult): boolean {
  return spec === BUILD_SPEC && name.endsWith(AS_PROTECTED);
}

/** A finding for each app that can read a seed, and that the baseline does not have as its reader. */
export function newcomersIn(build: Build, recorded: Recorded, now: Date): CaseResult[] {
  const { apps, readers = {} } = build.output ?? {};
  const heading = headingOf(build);
  if (apps === 0 && Object.values(recorded).flat().length > 0) {
    const reason = 'the build has no preinstalled app';
    const standing = { standing: 'untested', standingReason: 'the baseline lists some' } as const;
    return [{ ...heading, name: LISTED, verdict: 'skipped', skip: 'removed', reason, ...standing }];
  }
  return pairsOf(readers).flatMap(([seed, reader]): CaseResult[] => {
    const listed = entriesFor(reader, recorded[seed]);
    if (listed.some((one) => isCurrent(one, now))) return [];
    const by = `${reader.by}${reader.ifGranted ? ', if that is granted' : ''}`;
    const reason = `the preinstalled ${reader.path} can read the seed ${seed}, by ${by}`;
    const standingReason =
      listed.length > 0 ? 'its acceptance has ended' : 'the baseline does not list it';
    const finding = { verdict: 'violated', reason, standing: 'new', standingReason } as const;
    return [{ ...heading, name: nameOf(seed, reader), ...finding }];
  });
}

/**
 * The list after a run: without the apps that can no longer read a seed, and with the newcomers
 * that `accept` gives terms for. The first list takes every app, and needs no reason.
 */
export function updatedReaders(
  readers: Readers,
  recorded: Recorded | undefined,
  now: Date,
  accept: (name: string) => { reason: string; expires?: string } | undefined,
): Recorded {
  const updated: Recorded = {};
  for (const [seed, reader] of pairsOf(readers)) {
    const app = reader.package + (reader.ifGranted ? IF_GRANTED : '');
    const listed = recorded ? entriesFor(reader, recorded[seed]) : [app];
    const current = listed.find((one) => isCurrent(one, now));
    const terms = current ? undefined : accept(nameOf(seed, reader));
    // One that has lost its standing grant must not get it back unseen.
    const kept = current && (typeof current === 'string' ? app : { ...current, app });
    const entry = kept ?? (terms ? { app, ...terms } : listed[0]);
    if (entry) (updated[seed] ??= []).push(entry);
  }
  return updated;
}

export function isOfLostApps({ spec, name }: CaseResult): boolean {
  return spec === BUILD_SPEC && name === LISTED;
}

function headingOf(build: Build): Omit<CaseResult, 'name' | 'verdict' | 'reason'> {
  return { spec: BUILD_SPEC, title: 'The build', call: '', target: build.target, build };
}

function pairsOf(readers: Readers): [string, Reader][] {
  return Object.entries(readers).flatMap(([seed, apps]) =>
    apps.map((app): [string, Reader] => [seed, app]),
  );
}

/** An app that may have a seed outright may also ask for it. */
function entriesFor(reader: Reader, listed: Listed[] = []): Listed[] {
  const names = [reader.package, ...(reader.ifGranted ? [reader.package + IF_GRANTED] : [])];
  return listed.filter((one) => names.includes(typeof one === 'string' ? one : one.app));
}

function isCurrent(listed: Listed, now: Date): boolean {
  return typeof listed === 'string' || !hasExpired(listed, now);
}

function nameOf(seed: string, reader: Reader): string {
  return `${reader.package} can read ${seed}${reader.ifGranted ? IF_GRANTED : ''}`;
}
