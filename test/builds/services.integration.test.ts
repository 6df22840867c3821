import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createHostTarget } from '../../src/targets/host/host-target.js';
import { folderWith } from '../support/files.js';
import { gist, observed, runOn } from '../targets/host/outcomes.js';
import { writeVendorJar } from './vendor.js';

const REVIEWS = `
dpc-reviewed: 1
reviews:
  - { review: incidental, reason: It is only logged., methods: { PowerManagerInternal: wasDeviceIdleFor } }
`;

test.runIf(process.env.DPC_TEST_BUILDS)(
  "with DPC_TEST_BUILDS, a vendor's dexed services answer an app, or are named with the cause",
  async () => {
    const folder = folderWith({ 'reviews.yaml': REVIEWS });
    const overlays = [join(folder, 'acme.jar')];
    await writeVendorJar(overlays[0]);
    const services = ['acme_named=com.acme.Acme$Named'];
    const target = createHostTarget({ overlays, services, reviewed: join(folder, 'reviews.yaml') });
    onTestFinished(() => target.close());

    const [{ build }] = await target.rigsFor(33);
    const causes = build.services.map((one) => [one.class.split('$')[1], one.untested]);
    expect.soft(Object.fromEntries(causes)).toStrictEqual({
      Ids: undefined,
      Clips: undefined,
      Late: undefined,
      Named: undefined,
      Radio: 'it will not start: java.lang.IllegalStateException: no radio HAL',
      Fragile: 'it will not start: java.lang.IllegalStateException: not in phase 100',
      Forgotten: expect.stringMatching(/^SystemServer's code does not name it/),
    });

    const ask = (service: string) => runOn(target, 33, 'transact', { args: { service } });
    for (const service of ['acme_ids', 'acme_late', 'acme_clips']) {
      expect.soft(gist(await ask(service)), service).toBe('serial');
    }
    expect
      .soft(observed(await ask('acme_named')).notes)
      .toContain('defaults that the project has reviewed: PowerManagerInternal#wasDeviceIdleFor');
    expect.soft(gist(await ask('acme_forgotten'))).toMatch(/^(skipped|error): /);

    const misnamed = createHostTarget({ overlays, services: ['com.acme.Acme.Named'] });
    await expect(misnamed.rigsFor(33)).rejects.toMatchObject({ code: 'SERVICE_UNKNOWN' });
  },
);
