import { SEED, SEEDS } from '../../model/catalogue.js';
import { needsDevice, type Abilities } from '../abilities.js';

/** The image declares this provider, and a probe that opens it is skipped. A fix is always planted. */
const FIXTURES = ['contacts-provider', 'location-fix'];

export const HOST_ABILITIES: Abilities = {
  sights: ['comparison'],
  seeds: SEEDS.filter((seed) => SEED[seed].onHost),
  lackedKeys: ['signer', 'allowListed', 'unused'],
  lackedVerbs: ['tap'],
  lacks(needs) {
    const missing = needs.filter((need) => !FIXTURES.includes(need));
    return missing.length > 0 ? needsDevice(` with ${missing.join(', ')}`) : undefined;
  },
  cannot: (what) => needsDevice(`, ${what}`),
};
