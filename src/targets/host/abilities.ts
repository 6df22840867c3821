import { SEED, SEEDS } from '../../model/experiment/catalogue.js';
import { needsDevice, type Abilities } from '../abilities.js';

/** The image declares this provider, and a probe that opens it is skipped. A fix is always planted. */
const FIXTURES = ['contacts-provider', 'location-fix'];
const LACKED_KEYS = ['allowListed', 'unused'] as const;

export const HOST_ABILITIES: Abilities = {
  sights: ['comparison'],
  seeds: SEEDS.filter((seed) => SEED[seed].onHost),
  lackedKeyOf: (app) => (app.signer === 'known' ? 'signer' : LACKED_KEYS.find((key) => key in app)),
  lackedVerbs: ['tap'],
  lacks(needs) {
    const missing = needs.filter((need) => !FIXTURES.includes(need));
    return missing.length > 0 ? needsDevice(` with ${missing.join(', ')}`) : undefined;
  },
  cannot: (what) => needsDevice(`, ${what}`),
};
