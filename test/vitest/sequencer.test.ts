import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { BaseSequencer, createVitest } from 'vitest/node';
import { dpc } from '../../src/index.js';
import { sequencerFor } from '../../src/vitest/sequencer.js';
import { folderWith } from '../support/files.js';

const SPECS = ['a', 'b', 'c', 'd'].flatMap((name) =>
  [13, 9, 10].map((release) => [`${name}-${release}.dpc.yaml`, `dpc: 1\nrelease: ${release}\n`]),
);
const FILES = Object.fromEntries([...SPECS, ['other.test.js', '']]);
const NAMES = Object.keys(FILES);

/** The order in which Vitest would start the files. */
async function orderOf(sequence, target = 'host') {
  const root = folderWith(FILES);
  const options = { root, config: false as const, watch: false, sequence };
  const vitest = await createVitest('test', options, { plugins: [dpc({ target })] });
  try {
    const files = NAMES.map((name) => vitest.projects[0].createSpecification(join(root, name)));
    const sorted = await new vitest.config.sequence.sequencer(vitest).sort(files);
    const names = sorted.map(({ moduleId }) => relative(root, moduleId));
    expect(names.toSorted()).toEqual(NAMES.toSorted());
    return names;
  } finally {
    await vitest.close();
  }
}

/** A release is listed again whenever the run comes back to it. */
const releasesOf = (names) =>
  names
    .flatMap((name) => /\d+/.exec(name) ?? [])
    .filter((release, index, all) => release !== all[index - 1]);

test('runs release by release, the oldest first', async () => {
  expect(releasesOf(await orderOf({}))).toEqual(['9', '10', '13']);
});

test('shuffles the releases and the specs of each, by the seed', async () => {
  const orders = [];
  for (const seed of [1, 1, 2, 3]) orders.push(await orderOf({ shuffle: true, seed }));
  const kinds = (part) => new Set(orders.map((order) => part(order).join())).size;
  expect(orders[1]).toEqual(orders[0]);
  for (const order of orders) expect(releasesOf(order)).toHaveLength(3);
  expect(kinds(releasesOf)).toBeGreaterThan(1);
  expect(kinds((order) => order.filter((name) => name.includes('13')))).toBeGreaterThan(1);
});

test('shuffles across releases where they all run on one build', async () => {
  const order = await orderOf({ shuffle: true, seed: 1 }, 'host:36');
  expect(releasesOf(order).length).toBeGreaterThan(3);
});

test("leaves the user's own sequencer alone", () => {
  class Own extends BaseSequencer {}
  expect(sequencerFor(Own, 'host')).toBe(Own);
});
