import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { beforeEach, expect, test } from 'vitest';
import { compilePages } from '../../src/compile/compile.js';
import { loadPages } from '../../src/compile/page/load.js';
import { loadPlatform } from '../../src/compile/platform.js';

const DOCS = fileURLToPath(new URL('../../../shared/data/docs/', import.meta.url));
const PRIVACY = 'android10/privacy-changes.html';

beforeEach(({ skip }) => skip(!existsSync(DOCS), `Android's pages are not in ${DOCS}`));

async function compile(...files) {
  const release = Number(/\d+/.exec(files[0]));
  const pages = await loadPages(
    files.map((file) => DOCS + file),
    release,
  );
  return compilePages(pages, await loadPlatform(release)).changes;
}

test("Android 10's identifiers are tested on both sides of the target-SDK boundary", async () => {
  const changes = await compile(PRIVACY);
  const { cases } = changes.find(({ anchor }) => anchor === 'non-resettable-device-ids');
  const telephony = [
    ...['getImei', 'getDeviceId', 'getMeid'].flatMap((name) => [`${name}()`, `${name}(int)`]),
    'getSimSerialNumber()',
    'getSubscriberId()',
  ];
  const calls = [
    'android.os.Build#getSerial()',
    ...telephony.map((method) => `android.telephony.TelephonyManager#${method}`),
  ];
  const conditions = [
    [29, ['READ_PHONE_STATE'], { throws: 'SecurityException' }],
    [28, ['READ_PHONE_STATE'], { withheld: true }],
    [28, [], { throws: 'SecurityException' }],
  ];
  expect(cases).toEqual(
    calls.flatMap((call) =>
      conditions.map(([targetSdk, granted, expectation]) => ({
        name: expect.any(String),
        origin: 'compiled',
        call,
        app: { targetSdk, granted },
        expect: expectation,
        control: { granted: [...granted, 'READ_PRIVILEGED_PHONE_STATE'] },
      })),
    ),
  );
  expect(changes).toHaveLength(17);
  expect(changes.filter((one) => one.cases.length + one.omissions.length === 0)).toEqual([]);
});

test.for([
  'android10/privacy-changes.md',
  'android10/revisions/privacy-changes.2026-02-23.md',
  'android10/revisions/privacy-changes.2026-04-05.scrape.md',
])('%s gives the same changes as the HTML', async (file) => {
  const meaningOf = (changes) => changes.map((one) => ({ ...one, anchor: null, reason: null }));
  expect(meaningOf(await compile(file))).toEqual(meaningOf(await compile(PRIVACY)));
});

test("Android 10's entities agree with the labels", async () => {
  const labels = JSON.parse(readFileSync(`${DOCS}labels.json`, 'utf8'));
  const labelled = labels.filter(({ file }) => file === PRIVACY);
  expect(labelled).toHaveLength(7);
  const changes = await compile(PRIVACY);
  for (const { heading, apis, permissions, attributes, exceptions, returns } of labelled) {
    const { entities } = changes.find((change) => change.heading === heading);
    const members = entities.apis.map((api) => api.replace(/\(.*/, '').replaceAll('$', '.'));
    expect(new Set(members)).toEqual(new Set(apis));
    expect(new Set(entities.attributes)).toEqual(new Set(attributes));
    expect(entities).toMatchObject({ permissions, exceptions, returns });
  }
});
