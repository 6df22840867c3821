import { withoutOwnIds } from '../judge/answer.js';
import { axisNear } from '../judge/location.js';
import type { Seeds } from '../model/experiment/catalogue.js';
import type { Observed } from '../model/result/outcome.js';
import { reviewOf } from '../targets/host/reviewed.js';
import { stockPartIn } from '../targets/host/stock-code.js';
import type { Reply, Request } from './protocol.js';
import type { Round } from './swept-jvm.js';

const LONGEST_QUOTE = 200;
const FIRST_APP_UID = 10_000;

/** Why this is not an answer of Android's own code, if it is not. */
export function flawIn({ got, trace, faults }: Reply): string | undefined {
  if (!got.isSent) return `its arguments could not be made: ${got.thrown}`;
  if (faults[0]) return faults[0].split('\n')[0];
  const stock = stockPartIn(trace);
  if (stock && !stock.isBehindOwnService) return stock.reason;
  const standIns = trace.filter((event) => {
    const [{ kind }, review] = [event, reviewOf(event)];
    if (kind === 'SCRIPTED') return review === 'decides';
    return (kind === 'DEFAULT' || kind === 'ABSENT') && (!review || review === 'decides');
  });
  if (standIns.length === 0) return undefined;
  return `the host has nothing real behind ${standIns.map(({ name }) => name).join(', ')}`;
}

/** As the judge reads a probe's run. A parcel is the list of its values. */
export function observedOf({ got, ids: own, otherUid }: Reply, seeds: Seeds): Observed {
  // The preinstalled apps are scanned in parallel, so each boot may give them their uids in another order.
  const preinstalled = Array.from(
    { length: otherUid - FIRST_APP_UID },
    (_, at) => FIRST_APP_UID + at,
  );
  const ids = [...own, ...preinstalled];
  const callbacks = got.callbacks.map((args) => ({ name: 'onTransact', args }));
  const observation = { reached: true, returned: got.reply ?? null, callbacks, effects: [] };
  return { kind: 'observed', observation, seeds, ids, decidedBy: [], notes: [] };
}

/** All that the app got, in the reply and through its listeners. */
export function valuesOf({ got }: Reply): (string | number | null)[] {
  return [...(got.reply ?? []), ...got.callbacks.flat()];
}

/** Equal for calls that ended alike, whoever the app was and whatever it was called. */
export function endingOf(reply: Reply, { observer, claimed }: Round): string {
  const text = JSON.stringify(valuesOf(reply)).replaceAll(claimed ?? observer.package, '');
  return withoutOwnIds(text.replace(/\{[0-9a-f]{5,8} /g, '{'), reply.ids);
}

/** With `$package`, `$uid`, `$pid` and `$otherUid` for what would differ in another app. */
export function requestOf({ got, ids, otherUid }: Reply, { observer }: Round): Request {
  const [uid, pid] = ids;
  const own = new Map<unknown, string>([
    [observer.package, '$package'],
    [uid, '$uid'],
    [pid, '$pid'],
    [otherUid, '$otherUid'],
  ]);
  return { code: got.code, sent: got.sent.map(([type, value]) => [type, own.get(value) ?? value]) };
}

/** Whether it has both coordinates of a place near the planted one. */
export function holdsFix(reply: Reply): boolean {
  const numbers = valuesOf(reply).flatMap((value) => String(value).match(/-?\d+\.\d+/g) ?? []);
  const axes = new Set(numbers.map((number) => axisNear(Number(number))));
  return axes.has('latitude') && axes.has('longitude');
}

/** For people. */
export function quote({ got }: Reply): string {
  const { thrown, reply = [], callbacks } = got;
  const heard = callbacks.map((parcel) => `, then a callback with ${JSON.stringify(parcel)}`);
  const text = (thrown?.replace(/^(\w+\.)+/, '') ?? JSON.stringify(reply)) + heard.join('');
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
