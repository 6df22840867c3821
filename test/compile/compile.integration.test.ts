import { beforeEach, expect, test } from 'vitest';
import { scoreLabels } from '../../bench/compile-scores.js';
import { compilePages } from '../../src/compile/compile.js';
import { loadPages } from '../../src/compile/page/load.js';
import { loadPlatform } from '../../src/compile/platform.js';
import { splitSections } from '../../src/compile/sections.js';
import { selectSections } from '../../src/compile/selection/selection.js';
import { findDrift } from '../../src/compile/specs/drift.js';
import { specOf } from '../../src/compile/specs/parts.js';
import { sharedPath } from '../support/shared.js';

const PRIVACY = 'android10/privacy-changes.html';
const GUIDE = 'android13/wifi-permissions.md';

let docs;
beforeEach((context) => {
  docs = sharedPath(context, 'data/docs/');
});

async function compile(...files) {
  const release = Number(/\d+/.exec(files[0]));
  const pages = await loadPages(
    files.map((file) => docs + file),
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
  expect(cases).toMatchObject(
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

test('the labelled sections and their entities are found, and the negatives are left', async () => {
  const { sections, entities } = await scoreLabels(docs);
  expect(sections).toMatchObject({ extra: [], missed: [], right: { length: 15 } });
  expect(entities).toMatchObject({ extra: [], missed: [] });
});

test('under "Security and privacy", only cryptography is left out', async () => {
  const left = [];
  for (const release of [12, 13]) {
    const files = ['behavior-changes-all', `behavior-changes-${release}`, 'features'];
    const pages = await loadPages(
      files.map((name) => `${docs}android${release}/${name}.md`),
      release,
    );
    const decisions = pages.flatMap((page) => selectSections(splitSections(page), page.url));
    const listed = decisions.filter(({ topics }) => /privacy|security/i.test(topics.at(-1)));
    left.push(...listed.filter((one) => !one.isSelected).map(({ section }) => section.heading));
  }
  expect(left).toEqual([
    'BouncyCastle implementation removed',
    'APK Signature Scheme v3.1',
    'Better error reporting in Keystore and KeyMint',
  ]);
});

test('nearby Wi-Fi takes its 13 methods, and their exception, from the guide', async () => {
  const changes = await compile('android13/behavior-changes-13.md', GUIDE);
  const { cases } = changes.find(({ heading }) => heading.endsWith('nearby Wi-Fi devices'));
  const refused = cases.filter((one) => one.expect.throws === 'SecurityException');
  expect(new Set(refused.map(({ call }) => call)).size).toBe(13);
  expect(cases.filter((one) => one.expect.allowed && one.app.targetSdk === 32)).toHaveLength(13);
});

test("Google's edit of attach() is a fault before, and the only drift after", async () => {
  const before = await compile('android13/revisions/wifi-permissions.pre-edit.thirdparty.md');
  const after = await compile(GUIDE);
  expect(before.flatMap(({ faults }) => faults)).toMatchObject([
    { kind: 'ambiguous-overload', subject: expect.stringContaining('#attach()') },
    { kind: 'annotation-disagrees', subject: expect.stringContaining('#attach(') },
  ]);
  expect(after.flatMap(({ faults }) => faults)).toEqual([]);
  const files = before.map((change) => ({ path: change.heading, data: specOf(change, 13) }));
  const facts = findDrift(after, files, 13).drift.flatMap((one) => [...one.added, ...one.removed]);
  expect(facts).not.toEqual([]);
  expect(facts.filter((fact) => !fact.includes('#attach('))).toEqual([]);
});

test('controls hold what a later jar and the radio need, and none is made that cannot succeed', async () => {
  const { cases, faults } = (await compile(PRIVACY)).find(({ heading }) => /FINE/.test(heading));
  const atTarget29 = (method) =>
    cases.find(({ call, app }) => call.includes(method) && app?.targetSdk === 29);
  expect(atTarget29('#getScanResults')).toMatchObject({
    app: { granted: ['ACCESS_WIFI_STATE', 'CHANGE_WIFI_STATE', 'ACCESS_COARSE_LOCATION'] },
    expect: { withheld: true },
    needs: ['android.hardware.wifi', 'wifi-network'],
  });
  expect(atTarget29('#requestNetworkScan').app.granted).toContain('MODIFY_PHONE_STATE');
  expect(cases.filter((one) => one.expect.absent).map(({ call }) => call)).toEqual([
    expect.stringContaining('#getAvailableNetworks()'),
    expect.stringContaining('TelephonyScanManager#requestNetworkScan(int,'),
  ]);
  expect(atTarget29('#getConfiguredNetworks')).toBeUndefined();
  expect(cases.filter(({ call }) => call.includes('#getServiceState'))).toEqual([]);
  expect(faults.map(({ subject }) => subject)).toEqual([
    'android.telephony.TelephonyManager#getAvailableNetworks()',
    'android.telephony.TelephonyScanManager#requestNetworkScan()',
  ]);
});

test("the ICCID's control is the privileged twin of what its receiver needs", async () => {
  const changes = await compile('android11/behavior-changes-all.md');
  expect(changes.find(({ partOf }) => partOf === 'Privacy').cases).toMatchObject([
    {
      expect: { returns: 'empty' },
      control: { granted: ['READ_PHONE_STATE', 'READ_PRIVILEGED_PHONE_STATE'] },
    },
  ]);
});

test('a case says what a device must have, and none endangers its Wi-Fi unasked', async () => {
  const changes = [...(await compile(PRIVACY)), ...(await compile(GUIDE))];
  const caseOf = (method) =>
    changes.flatMap(({ cases }) => cases).find(({ call }) => call.includes(`#${method}(`));
  const needs = {
    getSimSerialNumber: undefined,
    getMeid: ['android.hardware.telephony.cdma'],
    getAllCellInfo: ['android.hardware.telephony', 'sim'],
    startLeScan: ['android.hardware.bluetooth', 'ble-beacon'],
    requestPeers: ['android.hardware.wifi.direct', 'wifi-direct-peer'],
    removeNetwork: ['android.hardware.wifi', 'spare-wifi'],
    disconnect: ['android.hardware.wifi', 'spare-wifi'],
  };
  expect(Object.keys(needs).map((method) => caseOf(method).needs)).toEqual(Object.values(needs));
  expect(caseOf('setWifiEnabled').app.args).toEqual({ enabled: true });
});

test("a filtered look-up asks for the other app's permission, and the control may see that app", async () => {
  const changes = await compile('android12/behavior-changes-all.md');
  const { cases } = changes.find(({ heading }) => heading === 'Permission package visibility');
  const args = { permName: 'dpc.bystander.PERMISSION' };
  const control = { manifest: { elements: [{ tag: 'queries' }] } };
  expect(cases.filter(({ call }) => call.includes('#getPermissionInfo'))).toMatchObject([
    { app: { targetSdk: 30, args }, expect: { withheld: true }, control },
    { app: { targetSdk: 29, args }, expect: { allowed: true }, control },
  ]);
});
