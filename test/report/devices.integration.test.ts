// Gradle, the real adb and Vitest, with two stand-ins in the place of two builds' devices.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLEAN_UP_TEST } from '../../src/targets/harness/protocol.js';
import { folderWith } from '../support/files.js';
import { projectWith } from '../support/project.js';
import { SERIAL_SPEC } from '../support/specs.js';
import { labWith } from '../support/stand-in/lab.js';
import { result, testRun } from '../support/transcripts.js';
import { PHONE, scrollsSideways, soon, textsOf, useBrowser } from './browser.js';

const open = useBrowser();

test('the report of two devices has a column and a screenshot for each', async (context) => {
  context.skip(!process.env.DPC_TEST_GRADLE, 'needs Gradle and an SDK: .ci/run provides them');
  const { server, devices } = await labWith(context, { apiLevel: 29 }, { apiLevel: 30 });
  for (const device of devices) {
    const level = device.properties['ro.build.version.sdk'];
    const screen = folderWith({ 'screen.html': `<h1>The app has stopped on API ${level}</h1>` });
    const drawn = await open(context, join(screen, 'screen.html'), { viewport: PHONE });
    device.screen = await drawn.screenshot();
    device.instrument = ({ class: id, dpcNonce }) => ({
      out:
        id === CLEAN_UP_TEST
          ? testRun(id, dpcNonce ? 0 : -4) + result()
          : result(0, { shortMsg: 'Process crashed.' }),
    });
  }
  const project = projectWith({ 'serial.dpc.yaml': SERIAL_SPEC });
  const env = { DPC_TARGET: 'adb', DPC_ADB_SERVERS: server, DPC_DISPOSABLE: 'true' };
  const { cases, output } = await project.vitest(['run'], env);

  const page = await open(context, join(project.root, 'reports/index.html'), { viewport: PHONE });
  expect(await page.locator('h1').innerText(), output).toBe('Failed: 2 cases could not be judged');
  expect(await textsOf(page, 'th[scope=col]')).toEqual([
    'Change',
    ...cases.map(({ target }) => target).sort(),
  ]);
  for (const { target, build } of cases) {
    const device = devices.find(
      (one) => one.properties['ro.build.fingerprint'] === build.fingerprint,
    );
    await page.locator('#not-judged li', { hasText: target }).locator('a').click();
    const opened = page.locator('.case[open]', { hasText: target });
    expect(await opened.locator('img').getAttribute('src')).toBe(
      `data:image/png;base64,${device.screen.toString('base64')}`,
    );
    await soon(() => opened.locator('img').evaluate((img) => img.naturalWidth)).toBe(PHONE.width);
    expect(await opened.locator('.command').innerText()).toContain(
      `DPC_FINGERPRINT=${build.fingerprint} DPC_ADB_SERVERS=${server} DPC_DISPOSABLE=true`,
    );
    expect([await page.locator('.case[open]').count(), await scrollsSideways(page)]).toEqual([
      1,
      false,
    ]);
  }
});
