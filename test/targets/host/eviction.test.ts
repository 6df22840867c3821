import { mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { cachedWhileUsed, keepInUse } from '../../../src/targets/host/eviction.js';
import { folderWith } from '../../support/files.js';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

/** A cache whose folders were last used this many hours ago. */
function cacheWith(ages: Record<string, number>) {
  const root = folderWith({});
  vi.stubEnv('DPC_CACHE', root);
  for (const [name, hours] of Object.entries(ages)) {
    const time = new Date(Date.now() - hours * 3_600_000);
    mkdirSync(join(root, 'host', name), { recursive: true });
    utimesSync(join(root, 'host', name), time, time);
  }
  return join(root, 'host');
}

const use = (key: string) => cachedWhileUsed('image-33', key, async () => {});

test('a new folder evicts the old ones of its kind but the last', async () => {
  const host = cacheWith({
    'image-33-a': 9,
    'image-33-b': 8,
    'image-33-c.draft-x': 9,
    'image-30-a': 9,
  });
  await use('new');
  expect(readdirSync(host).sort()).toEqual([
    'image-30-a',
    'image-33-b',
    'image-33-c.draft-x',
    'image-33-new',
  ]);
});

test('a folder that was just asked for, or that a JVM still reads, stays', async () => {
  const host = cacheWith({
    'image-33-asked': 9,
    'image-33-read': 9,
    'image-33-old': 8,
    'image-33-recent': 0,
  });
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const release = keepInUse([join(host, 'image-33-read')]);
  vi.advanceTimersToNextTimer();
  release();
  await use('asked');
  await use('new');
  expect(readdirSync(host).sort()).toEqual([
    'image-33-asked',
    'image-33-new',
    'image-33-read',
    'image-33-recent',
  ]);
});
