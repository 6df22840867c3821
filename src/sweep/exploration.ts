import { attemptsOf, isBare, isComparison } from './attempts.js';
import type { Method, Parameter, Via } from './protocol.js';
import { requestOf } from './reply.js';
import type { MayHave } from './rights.js';
import type { Played, Round } from './swept-jvm.js';

const MOST_PARAMETERS = 6;
const MOST_SHAPES = 8;
const READ_AS: Record<string, string> = {
  String: 'java.lang.String',
  Integer: 'int',
  Long: 'long',
};

/** A binder that a call has returned, and the class that it has. */
export interface Opening {
  type: string;
  via: Via;
}

export function roundOf(
  asking: Pick<Round, 'observer' | 'service' | 'method'>,
  mayHave: MayHave,
): Round {
  return { ...asking, attempts: attemptsOf(asking.method, !mayHave(asking, 'package')) };
}

/**
 * What a service reads from a bare transaction is that transaction's parameters, and one value may
 * lead it to read others. This gives a round for each list that is not in `seen`, and adds it there.
 */
export function reshapedRounds(
  { round, replies }: Played,
  seen: Set<string>,
  mayHave: MayHave,
): Round[] {
  if (!isBare(round.method)) return [];
  return replies.flatMap(([reply], index) => {
    const attempt = round.attempts[index]!;
    const parameters = reply!.got.sent
      .flatMap(([type]): Parameter[] => (READ_AS[type] ? [{ type: READ_AS[type] }] : []))
      .slice(0, MOST_PARAMETERS);
    const shape = parameters.map(({ type }) => type).join();
    if (!shape || isComparison(attempt) || seen.has(shape) || seen.size >= MOST_SHAPES) return [];
    seen.add(shape);
    const method = { ...round.method, parameters };
    const given = attempt.calls[0]!.filter(
      (_, at) => round.method.parameters[at]?.type === parameters[at]?.type,
    );
    return { ...round, method, attempts: attemptsOf(method, !mayHave(round, 'package'), given) };
  });
}

/** The binders that the calls of a round returned. Those of a returned binder are not followed. */
export function openingsIn({ round, replies }: Played): Opening[] {
  if (round.method.via) return [];
  return replies.flatMap(([reply], index) => {
    const attempt = round.attempts[index]!;
    const { binders } = reply!.got;
    if (binders.length === 0) return [];
    const opener = {
      method: round.method.id,
      hints: attempt.calls[0]!,
      ...requestOf(reply!, round),
    };
    return isComparison(attempt)
      ? []
      : binders.map(({ slot, type }) => ({ type, via: { ...opener, slot } }));
  });
}

/** A method of a returned binder, as one of the service's. */
export function reachedVia(via: Via, method: Method): Method {
  const id = isBare(method) ? `${method.id} via ${via.method.replace(/^[\w.]*\./, '')}` : method.id;
  return { ...method, id, via };
}
