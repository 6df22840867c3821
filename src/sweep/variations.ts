import { groupBy } from '../common/group-by.js';
import { ABSENT_PACKAGES, claiming, type Attempt } from './attempts.js';
import { oldestOf, type Observer } from './observers.js';
import { endingOf } from './reply.js';
import type { Played, Round } from './swept-jvm.js';

const PACKAGE_NAME = /^[a-z]\w*(\.[a-z]\w*)+$/i;
/** The host's image lacks some of these, and no app can take their names. */
const ON_EVERY_DEVICE = /^com\.android\.(shell|systemui|settings|providers\.(settings|media))$/;
/** Each is a boot. */
const MOST_BOOT_VALUES = 6;

/** The round again, with each property that it read set to each value that its code knows. */
export function switchedRounds(played: Played): Round[] {
  const { round, replies, seeds } = played;
  const worthwhile = new Set(worthRepeating(played));
  const uses = replies.flatMap((some, index) => {
    const attempt = round.attempts[index]!;
    if (!worthwhile.has(attempt)) return [];
    return some.flatMap(({ readings }) =>
      readings
        // Starting an app reads many of Android's properties, and takes long.
        .filter(
          ({ value, isOwn }) =>
            (isOwn || !played.disturbs) && !Object.values(seeds).includes(value),
        )
        // A method may read the property that its caller names.
        .filter(({ property }) => !property.startsWith('dpc.'))
        .flatMap(({ property, value: now, comparedWith }) =>
          comparedWith
            .filter((value) => value !== now)
            .map((value) => ({ switched: { property, value }, attempt })),
        ),
    );
  });
  return [...groupBy(uses, ({ switched }) => JSON.stringify(switched)).values()].map((group) => ({
    ...round,
    switched: group[0]!.switched,
    attempts: [...new Set(group.map(({ attempt }) => attempt))],
  }));
}

/** The rounds again, on a system that has booted with a property set, with those of one boot together. */
export function rebootedRounds(all: Played[]): Round[] {
  const rounds = all.flatMap(({ round }) =>
    Object.entries(round.method.bootSwitches).flatMap(([property, values]) =>
      values
        .slice(0, MOST_BOOT_VALUES)
        .map((value): Round => ({ ...round, switched: { property, value, atBoot: true } })),
    ),
  );
  return [...groupBy(rounds, ({ switched }) => JSON.stringify(switched)).values()].flat();
}

/** The rounds again under each name, with those of one app together. An installed name is only claimed. */
export function renamedRounds(all: Played[], installed: string[]): Round[][] {
  const isTaken = (name: string): boolean => installed.includes(name) || ON_EVERY_DEVICE.test(name);
  const uses = all.flatMap((played) => {
    const { names, ownNames } = played.round.method;
    const round = { ...played.round, attempts: worthRepeating(played) };
    return [...new Set([...(played.disturbs ? ownNames : names), ...namesInProperties(played)])]
      .filter((name) => !name.startsWith('dpc.'))
      .map((name) => ({ round, name }));
  });
  const byApp = groupBy(
    uses,
    ({ round, name }) => `${round.observer.name} ${isTaken(name) ? '' : name}`,
  );
  return [...byApp.values()].map((group) => {
    const observer: Observer = { ...group[0]!.round.observer, package: group[0]!.name };
    return group.flatMap(({ round, name }) => {
      if (!isTaken(name)) return { ...round, observer };
      const attempts = round.attempts.flatMap((one) => claiming(name, one) ?? []);
      return attempts.length > 0 ? { ...round, claimed: name, attempts } : [];
    });
  });
}

/** The rounds of the build's own code again, with each permission that it names and any app can get. */
export function permittedRounds(all: Played[], obtainable: string[]): Round[][] {
  const uses = all.flatMap(({ round }) =>
    (round.method.isOwn ? round.method.words : [])
      .filter((word) => obtainable.includes(word) && !round.observer.granted.includes(word))
      .map((permission) => ({ round, permission })),
  );
  const byApp = groupBy(uses, ({ round, permission }) => `${round.observer.name} ${permission}`);
  return [...byApp.values()].map((group) => {
    const {
      round: { observer: plain },
      permission,
    } = group[0]!;
    const observer: Observer = { ...plain, granted: [...plain.granted, permission], permission };
    return group.map(({ round }) => ({ ...round, observer }));
  });
}

/** The rounds of the build's own code again, as an app with the oldest target. */
export function oldestRounds(all: Played[]): Round[][] {
  const own = all.map(({ round }) => round).filter(({ method }) => method.isOwn);
  return [...groupBy(own, ({ observer }) => observer.name).values()].flatMap((rounds) => {
    const observer = oldestOf(rounds[0]!.observer);
    return observer ? [rounds.map((round) => ({ ...round, observer }))] : [];
  });
}

/** For stock code, one attempt of those that ended alike and read the same properties. */
function worthRepeating({ round, replies }: Played): Attempt[] {
  if (round.method.isOwn) return round.attempts;
  const ways = replies.map((some, index) => ({
    attempt: round.attempts[index]!,
    way: JSON.stringify([
      some.map((reply) => [endingOf(reply, round), reply.readings.map(({ property }) => property)]),
      // Comparisons of different arguments ask different things.
      some.length > 1 && round.attempts[index]!.calls[0]!.indexOf(ABSENT_PACKAGES[0]),
    ]),
  }));
  return [...groupBy(ways, ({ way }) => way).values()].map(([first]) => first!.attempt);
}

/** The package names in the values of the properties that a round read. */
function namesInProperties({ replies }: Played): string[] {
  const values = replies.flat().flatMap(({ readings }) => readings.map(({ value }) => value));
  return values
    .flatMap((value) => value.split(/[\s,;:|]+/))
    .filter((one) => PACKAGE_NAME.test(one));
}
