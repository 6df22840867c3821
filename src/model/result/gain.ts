import { z } from 'zod';

/** A sensor's clock is not the system's, so a rate is only good to a tenth. */
export const RATE_TOLERANCE = 1.1;

/** How each kind of gain is put into words, given its name. */
const WORDING = {
  seed: (name) => `the seeded ${name}`,
  /** Any fix, however coarse. */
  location: () => 'a location',
  effect: (name) => `the effect ${name}`,
  callback: (name) => `the callback ${name}`,
  /** Data that came with a callback which reports a failure. */
  aside: (name) => `data in the callback ${name}`,
  result: () => 'a result',
  /** What a call returns that answers by callback. */
  receipt: () => 'a result',
  /** Where the documented refusal is -1, zero is an id, or PERMISSION_GRANTED. */
  zero: () => 'the answer 0',
  permission: (name) => `the permission ${name}`,
  rate: () => 'callbacks a second',
  text: (name) => `"${name}" on its screen`,
  install: () => 'installed',
  difference: () => 'another answer than the app that it is compared with',
  likeness: () => 'the same value as the app that it is compared with',
} satisfies Record<string, (name: string) => string>;

export const gainSchema = z.object({
  kind: z.enum(Object.keys(WORDING) as (keyof typeof WORDING)[]),
  /** Of the seed, effect, callback or permission. */
  name: z.string().optional(),
  /** How many items or effects, or how many callbacks a second. */
  amount: z.number().optional(),
});

/** One thing that an app came away with. It holds nothing that varies from run to run. */
export type Gain = z.infer<typeof gainSchema>;

/** It tells one gain of an app from its others, and baselines store it. */
export function wordsOf({ kind, name = '' }: Gain): string {
  return WORDING[kind](name);
}

export function describeGain(gain: Gain): string {
  return gain.kind === 'rate' ? `${Math.round(gain.amount ?? 0)} ${wordsOf(gain)}` : wordsOf(gain);
}

/** The amount of each gain, by its words. */
export function amountsOf(gains: Gain[]): Record<string, number> {
  return Object.fromEntries(gains.map((gain) => [wordsOf(gain), gain.amount ?? 1]));
}

/** The gains that are not among these amounts, or are greater. */
export function gainsBeyond(amounts: Record<string, number>, gains: Gain[]): Gain[] {
  return gains.filter((gain) => {
    const tolerance = gain.kind === 'rate' ? RATE_TOLERANCE : 1;
    return (gain.amount ?? 1) > (amounts[wordsOf(gain)] ?? 0) * tolerance;
  });
}
