import { groupBy } from '../common/group-by.js';
import { shortPermissionName } from '../model/names/permission.js';
import { keyOf, type Lead } from './leads.js';
import { OWN_PACKAGE } from './observers.js';
import type { Hint, Method, Request } from './protocol.js';
import { requestOf } from './reply.js';
import type { Secret } from './rights.js';

export interface Finding {
  service: string;
  /** `pkg.IInterface#name`, or `#CODE` for a bare transaction. */
  method: string;
  kind: Lead['kind'];
  seed?: Secret;
  /** The seed is not in the answer as text, but the answer follows it. */
  disguised?: true;
  /** The name that the app had to take. */
  package?: string;
  /** The name is a preinstalled app's, and it was enough to give it as an argument. */
  claimed?: true;
  /** The permission that it had to ask for, beyond its observer's. */
  permission?: string;
  /** The target that it had to have, below its observer's. */
  targetSdk?: number;
  /** The system property that had to be set, and to what. */
  property?: string;
  value?: string;
  observers: string[];
  /** `inherited`: the stock jar has it too. `known`: the baseline accepts it. */
  standing: 'new' | 'inherited' | 'known';
  /** The code that threw the telling exception, or else the service's class. */
  cause: string;
  /** Of the call that showed it. */
  args: Hint[];
  evidence: string;
  transaction: Transaction;
  /** With `--out`: the path of its spec, or why it has none. */
  spec?: string;
  unwritten?: string;
}

/** All that it takes to make the call again. */
export interface Transaction extends Request, Pick<Method, 'parameters' | 'isVoid' | 'via'> {
  observer: string;
  otherUid: number;
}

/** One finding for all observers that have it with the same standing. */
export function findingsOf(
  leads: Lead[],
  inherited: Set<string>,
  classOf: (service: string) => string,
): Finding[] {
  const single = leads.map((lead): Finding => {
    const { observer, service, method, attempts, claimed, switched } = lead.round;
    const { calls } = attempts[0]!;
    return {
      service,
      method: method.id,
      kind: lead.kind,
      seed: lead.seed,
      disguised: lead.isDisguised,
      package: claimed ?? (observer.package === OWN_PACKAGE ? undefined : observer.package),
      claimed: claimed ? true : undefined,
      permission: observer.permission,
      targetSdk: observer.isOldest && observer.targetSdk,
      property: switched?.property,
      value: switched?.value,
      observers: [observer.name],
      standing: inherited.has(keyOf(lead)) ? 'inherited' : 'new',
      cause: lead.thrownAt ?? classOf(service),
      args: calls[1] ?? calls[0]!,
      evidence: lead.evidence,
      transaction: {
        observer: observer.name,
        parameters: method.parameters,
        isVoid: method.isVoid,
        via: method.via,
        otherUid: lead.reply.otherUid,
        ...requestOf(lead.reply, lead.round),
      },
    };
  });
  return [...groupBy(single, (one) => `${titleOf(one)} ${one.standing}`)]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, same]) => ({ ...same[0]!, observers: same.flatMap((one) => one.observers).sort() }));
}

/** In words that are the same in every run. */
export function titleOf(finding: Finding): string {
  const { service, method, kind, seed, disguised, package: name, claimed, property } = finding;
  return [
    placeOf(service, method),
    kind === 'seed' ? `gives the ${seed}` : 'tells whether an app is installed',
    disguised && 'in disguise',
    name && `to an app ${claimed ? 'that claims to be' : 'named'} ${name}`,
    finding.permission && `for the permission ${shortPermissionName(finding.permission)}`,
    finding.targetSdk && `with the target ${finding.targetSdk}`,
    property && `if ${property} is set`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function placeOf(service: string, method: string): string {
  return `${service} ${method.replace(/^[\w.]*\./, '')}`;
}
