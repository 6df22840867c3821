import { groupBy } from '../model/group-by.js';
import { claiming } from './attempts.js';
import type { Observer } from './observers.js';
import type { Played, Round } from './swept-jvm.js';

const PACKAGE_NAME = /^[a-z]\w*(\.[a-z]\w*)+$/i;
/** The host's image lacks some of these, and no app can take their names. */
const ON_EVERY_DEVICE = /^com\.android\.(shell|systemui|settings|providers\.(settings|media))$/;

/** The round again, with each property that it read set to each value that its code knows. */
export function switchedRounds({ round, replies, seeds }: Played): Round[] {
  const uses = replies.flatMap((some, index) =>
    some.flatMap(({ readings }) =>
      readings.flatMap(({ property, value: now, comparedWith }) =>
        comparedWith
          .filter((value) => value !== now && !Object.values(seeds).includes(now))
          .map((value) => ({ switched: { property, value }, attempt: round.attempts[index]! })),
      ),
    ),
  );
  return [...groupBy(uses, ({ switched }) => JSON.stringify(switched)).values()].map((group) => ({
    ...round,
    switched: group[0]!.switched,
    attempts: [...new Set(group.map(({ attempt }) => attempt))],
  }));
}

/** The package names in the values of the properties that a round read. */
export function namesInProperties({ replies }: Played): string[] {
  const values = replies.flat().flatMap(({ readings }) => readings.map(({ value }) => value));
  return values
    .flatMap((value) => value.split(/[\s,;:|]+/))
    .filter((one) => PACKAGE_NAME.test(one));
}

/** The rounds again under each name, with those of one app together. An installed name is only claimed. */
export function renamedRounds(
  rounds: { round: Round; names: string[] }[],
  installed: string[],
): Round[] {
  const isTaken = (name: string): boolean => installed.includes(name) || ON_EVERY_DEVICE.test(name);
  const uses = rounds.flatMap(({ round, names }) =>
    [...new Set(names.map(wholeName))]
      .filter((name) => !name.startsWith('dpc.'))
      .map((name) => ({ round, name })),
  );
  const byApp = groupBy(
    uses,
    ({ round, name }) => `${round.observer.name} ${isTaken(name) ? '' : name}`,
  );
  return [...byApp.values()].flatMap((group) => {
    const observer: Observer = { ...group[0]!.round.observer, package: group[0]!.name };
    return group.map(({ round, name }) =>
      isTaken(name)
        ? { ...round, claimed: name, attempts: round.attempts.map((one) => claiming(name, one)) }
        : { ...round, observer },
    );
  });
}

/** A name that begins or ends with this part. */
function wholeName(part: string): string {
  return part.replace(/^\./, 'any.').replace(/\.$/, '.any');
}
