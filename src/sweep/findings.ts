import { groupBy } from '../model/group-by.js';
import { keyOf, type Lead } from './leads.js';
import { OWN_PACKAGE } from './observers.js';
import type { Hint } from './protocol.js';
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
      ...switched,
      observers: [observer.name],
      standing: inherited.has(keyOf(lead)) ? 'inherited' : 'new',
      cause: lead.thrownAt ?? classOf(service),
      args: calls[1] ?? calls[0]!,
      evidence: lead.evidence,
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
    property && `if ${property} is set`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function placeOf(service: string, method: string): string {
  return `${service} ${method.replace(/^[\w.]*\./, '')}`;
}
