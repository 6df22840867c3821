import { SEED, SEEDS } from '../../model/experiment/catalogue.js';
import { skipped } from '../../model/result/outcome.js';
import type { Abilities } from '../abilities.js';

/** What the driver can do on any device. It finds out for itself what one of them lacks. */
export const DRIVER_ABILITIES: Abilities = {
  sights: ['prompts', 'screen', 'rate', 'comparison'],
  seeds: SEEDS.filter((seed) => SEED[seed].onDevice),
  lackedKeyOf: () => undefined,
  // A receiver that has not finished would hold up the driver's own broadcasts to the app, and only
  // a factory reset removes an owner.
  lackedVerbs: ['broadcast', 'admin'],
  lacks: () => undefined,
  cannot: (what) => skipped('needs-fixture', `needs the host, ${what}`),
};
