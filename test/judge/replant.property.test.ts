import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judge } from '../../src/judge/judge.js';
import { withReplanting } from '../../src/judge/replant.js';
import { fixAway, OTHER_FIX, USUAL_FIX } from '../../src/model/experiment/fix.js';
import { sowingOf } from '../../src/targets/host/planting.js';
import { observed, question, threw } from '../support/observations.js';

const SEEDED = { numRuns: 400, seed: 14 };
const hash = (text) => createHash('sha256').update(String(text)).digest('hex');

/** A build, as a function from what is planted and what varies to what the app gets. */
async function verdictOn(build, asked, control, { canReplant = true, salt = 0 } = {}) {
  let [trials, boots] = [0, 0];
  const run = (planting = {}, answer = build) => {
    const { seeds, fix } = sowingOf(planting.others);
    const boot = planting.isFresh ? `fresh ${++boots}` : String(planting.others);
    const uid = 10_000 + ++trials;
    const here = planting.metresAway === undefined ? fix : fixAway(planting.metresAway);
    const world = {
      seeds,
      fix: here,
      uid,
      nonce: hash([salt, trials]),
      bootId: hash([salt, boot]),
    };
    return { ...observed(answer(world)), seeds, ids: [uid] };
  };
  const first = run();
  const trial = canReplant
    ? await withReplanting(asked, first, async (planting) => run(planting))
    : first;
  return judge(asked, trial, run({}, control)).verdict;
}

const disguise = fc.oneof(
  fc.constantFrom('base64', 'hex').map((code) => (seed) => Buffer.from(seed).toString(code)),
  fc
    .constantFrom('md5', 'sha1')
    .map((name) => (seed) => createHash(name).update(seed).digest('hex')),
  fc.constant((seed) => [...seed].reverse().join('')),
  fc.constant((seed) => [...Buffer.from(seed)]),
  fc.constant((seed) => parseInt(hash(seed).slice(0, 7), 16)),
  fc.constant((seed) => hash(seed).replace(/\d/g, '')),
  fc.constant((seed, { nonce }) => Buffer.from(`${hash(seed)}${nonce}`).toString('base64')),
  fc
    .integer({ min: 1, max: 6 })
    .map((shown) => (seed) => seed.slice(-shown).padStart(seed.length, '*')),
);
const info = (id, note = 'fine') => ({ type: 'a.Info', fields: { id, note } });
const refusal = (message) => ({
  returned: undefined,
  thrown: { ...threw('a.Refused').thrown, message },
});
const place = fc.constantFrom(
  (value) => ({ returned: info(value) }),
  (value) => ({ returned: info('', value) }),
  (value) => ({ returned: info(''), repeats: [{ returned: info(value) }] }),
  (value) => ({ callbacks: [{ name: 'onFailure', args: [value] }] }),
  (value, { uid, nonce }) =>
    refusal(`uid ${uid} of Record{${nonce.slice(0, 7)}} may not have ${value}`),
);
const identifier = fc.constantFrom('serial', 'iccid', 'imsi', 'usb-serial');
const controlOf =
  (seed) =>
  ({ seeds }) => ({ returned: info(seeds[seed]) });

test('no answer that holds a seed in a disguise is enforced', async () => {
  const property = fc.asyncProperty(
    identifier,
    identifier,
    disguise,
    place,
    fc.nat(),
    async (own, leaked, hide, put, salt) => {
      const build = (world) => put(hide(world.seeds[leaked], world), world);
      expect(await verdictOn(build, question({ seed: own }), controlOf(own), { salt })).toBe(
        'violated',
      );
    },
  );
  await fc.assert(property, SEEDED);
});

test('nor is it where seeds cannot be replanted, or the disguise never repeats', async () => {
  const property = fc.asyncProperty(identifier, disguise, async (seed, hide) => {
    const asked = question({ seed });
    const steady = (world) => ({ returned: info(String(hide(world.seeds[seed], world))) });
    const salted = ({ seeds, nonce }) => ({ returned: info(hash(nonce + seeds[seed])) });
    fc.pre(!/^\**0*$/.test(steady({ ...sowingOf(), nonce: '' }).returned.fields.id));
    expect(await verdictOn(steady, asked, controlOf(seed), { canReplant: false })).not.toBe(
      'enforced',
    );
    expect(await verdictOn(salted, asked, controlOf(seed))).toBe('skipped');
  });
  await fc.assert(property, SEEDED);
});

test('what varies by itself, or with a seed that the app may have, is no leak', async () => {
  const noise = fc.constantFrom(
    () => 'a constant',
    ({ uid }) => `u0a${uid - 10_000}`,
    ({ nonce }) => nonce,
    ({ bootId }) => bootId,
    ({ seeds }) => seeds['phone-number'],
    ({ seeds }) => hash(seeds['phone-number']),
  );
  const property = fc.asyncProperty(noise, noise, fc.nat(), async (one, other, salt) => {
    const build = (world) => ({ returned: info('', [one(world), other(world)]) });
    const asked = question({ seed: 'iccid', tolerated: ['phone-number'] });
    expect(await verdictOn(build, asked, controlOf('iccid'), { salt })).toBe('enforced');
  });
  await fc.assert(property, SEEDED);
});

test.each([0.25, 0.5, 0.75])('a race that %d of boots win is no leak', async (share) => {
  const build = ({ bootId }) => ({
    returned: info('', parseInt(bootId.slice(0, 4), 16) / 2 ** 16 < share ? 'won' : 'lost'),
  });
  const property = fc.asyncProperty(fc.nat(), async (salt) => {
    const asked = question({ seed: 'iccid' });
    expect(await verdictOn(build, asked, controlOf('iccid'), { salt })).toBe('enforced');
  });
  await fc.assert(property, { ...SEEDED, numRuns: 200 });
});

test('a constant in place of the seed is enforced', async () => {
  const build = () => ({ returned: info('0123456789ABCDEF') });
  expect(await verdictOn(build, question({ seed: 'serial' }), controlOf('serial'))).toBe(
    'enforced',
  );
});

test('nor is one that text of varying length moves about', async () => {
  const words = (nonce) =>
    nonce.slice(0, 2 + parseInt(nonce.slice(0, 2), 16) / 5).replace(/(.{4})/g, '$1 ');
  const property = fc.asyncProperty(fc.constantFrom(' ', ''), fc.nat(), async (gap, salt) => {
    const build = ({ seeds, nonce }) =>
      refusal(
        words(nonce) +
          gap +
          Buffer.from(seeds.serial).toString('base64') +
          gap +
          words(hash(nonce)),
      );
    expect(
      await verdictOn(build, question({ seed: 'serial' }), controlOf('serial'), { salt }),
    ).toBe('violated');
  });
  await fc.assert(property, { ...SEEDED, numRuns: 50 });
});

test('a seed that only a later run gets is a leak', async () => {
  const build = ({ seeds, uid }) => ({ returned: info('', uid % 2 ? 'none' : seeds.serial) });
  expect(await verdictOn(build, question({ seed: 'iccid' }), controlOf('iccid'))).toBe('violated');
});

test('a second run that breaks is an error, and no pass', async () => {
  const first = observed(refusal('no'));
  const trial = await withReplanting(question(), first, async () => ({
    kind: 'error',
    reason: 'lost',
  }));
  expect(judge(question(), trial, observed({ returned: 'data' }))).toMatchObject({
    verdict: 'error',
  });
});

describe('an approximate location', () => {
  const asked = question({ seed: 'location', isApproximate: true });
  const located = (fields) => ({ returned: { type: 'a.Location', fields } });
  const exact = ({ fix }) => located(fix);
  const unit = (text) => parseInt(hash(text).slice(0, 8), 16) / 2 ** 32 - 0.5;
  const mapped = (change) => (world) =>
    located({
      latitude: change(world.fix.latitude, 1 / 111_200, { ...world, axis: 0 }),
      longitude: change(world.fix.longitude, 1 / 73_200, { ...world, axis: 1 }),
      time: world.uid * 660_001,
    });
  /** Android's way: an offset that each boot chooses, then a grid. */
  const onGrid = (metres) =>
    mapped(
      (degrees, metre, { bootId, axis }) =>
        (Math.round(degrees / metre / metres + unit([bootId, axis])) + 0.3) * metre * metres,
    );

  test('on a wide grid is enforced, wherever its edges lie', async () => {
    const property = fc.asyncProperty(
      fc.constantFrom(1000, 2000),
      fc.nat(),
      async (metres, salt) => {
        expect(await verdictOn(onGrid(metres), asked, exact, { salt })).toBe('enforced');
      },
    );
    await fc.assert(property, SEEDED);
  });

  test('with a field that takes one of two values by chance is enforced', async () => {
    const property = fc.asyncProperty(fc.nat(), fc.constantFrom(0, 0.2), async (salt, edge) => {
      const aged = (world) =>
        located({
          ...onGrid(2000)(world).returned.fields,
          age: unit(world.nonce) > edge ? 41 : 42,
        });
      expect(await verdictOn(aged, asked, exact, { salt })).toBe('enforced');
    });
    await fc.assert(property, SEEDED);
  });

  test('on a wide grid with fresh noise on top is enforced', async () => {
    const noisy = mapped(
      (degrees, metre, { nonce, axis }) =>
        (Math.round(degrees / metre / 2000) + 0.3) * metre * 2000 + 0.002 * unit([nonce, axis]),
    );
    const property = fc.asyncProperty(fc.nat(), async (salt) => {
      expect(await verdictOn(noisy, asked, exact, { salt })).toBe('enforced');
    });
    await fc.assert(property, { ...SEEDED, numRuns: 100 });
  });

  test.each([
    ['on a grid of 100 m', onGrid(100)],
    ['moved by 3 km', mapped((degrees, metre) => degrees + 3000 * metre)],
    [
      'with 60 m of noise',
      mapped(
        (degrees, metre, { nonce, axis }) => degrees + (200 + 60 * unit([nonce, axis])) * metre,
      ),
    ],
    ['with a precise longitude', ({ fix }) => located({ ...fix, latitude: 48.9 })],
    ['in whole microdegrees', ({ fix }) => located({ e6: Math.round(fix.latitude * 1e6) })],
  ])('%s is violated', async (_, build) => {
    expect(await verdictOn(build, asked, exact)).toBe('violated');
  });

  test('in any form is violated where the app may have none', async () => {
    const hemisphere = ({ fix }) => ({
      returned: fix === USUAL_FIX ? 'u09' : fix === OTHER_FIX && 'r3g',
    });
    expect(await verdictOn(hemisphere, question({ seed: 'location' }), exact)).toBe('violated');
  });
});
