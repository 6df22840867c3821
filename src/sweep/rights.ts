import type { Seed } from '../model/experiment/catalogue.js';
import { fullPermissionName } from '../model/names/permission.js';
import { holdsOn, readAndroidsRights, type Right } from '../targets/host/rights.js';
import type { Observer } from './observers.js';

/** A seed, or the location as Android blurs it. */
export type Secret = Seed | 'approximate-location';

/** Who asks what. */
export interface Asking {
  observer: Observer;
  service: string;
  method: { id: string };
}

export type MayHave = (asking: Asking, secret: Secret) => boolean;

/** Android's own rights on this level, and the project's. */
export async function readRights(apiLevel: number, own: Right[] = []): Promise<MayHave> {
  const rights = [
    ...(await readAndroidsRights(apiLevel)),
    ...own.filter((right) => holdsOn(right, apiLevel)),
  ];
  return (asking, secret) =>
    rights.some((right) => covers(right.seed, secret) && isFor(right, asking));
}

function covers(granted: Secret, wanted: Secret): boolean {
  return granted === wanted || (granted === 'location' && wanted === 'approximate-location');
}

function isFor(right: Right, { observer, service, method }: Asking): boolean {
  return (
    observer.targetSdk < (right.targetBelow ?? Infinity) &&
    (right.state ?? observer.state) === observer.state &&
    (right.granted ?? []).every((name) => observer.granted.includes(fullPermissionName(name))) &&
    (right.service ?? service) === service &&
    [right.method ?? method.id].flat().includes(method.id)
  );
}
