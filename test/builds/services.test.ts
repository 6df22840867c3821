import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { leaveOutFailing } from '../../src/targets/host/own-services.js';
import { readOwnReviews, reviewOf, withOwnReviews } from '../../src/targets/host/reviewed.js';
import { folderWith } from '../support/files.js';

describe('a boot that fails and names no service', () => {
  const SERVICES = [...'ABCDE'].map((name) => ({ class: name }));
  const breaksWith = (culprits: string) => async (services) =>
    services.some((one) => !one.untested && culprits.includes(one.class))
      ? new Error('API 33 did not boot on the host: a thread crashed\nlog')
      : undefined;

  test.each(['A', 'E', 'BD', 'ABCDE'])('is traced to %s', async (culprits) => {
    const settled = await leaveOutFailing(SERVICES, breaksWith(culprits));
    expect(settled.filter(({ untested }) => untested)).toEqual(
      [...culprits].map((name) => ({
        class: name,
        untested: 'it will not start: a thread crashed',
        fails: true,
      })),
    );
  });

  test("is no service's fault if it fails without them too", async () => {
    const boot = async () => new Error('no disk');
    await expect(leaveOutFailing(SERVICES, boot)).rejects.toThrow('no disk');
  });
});

describe("a project's reviews", () => {
  const read = (reviews: string) =>
    readOwnReviews(
      join(folderWith({ 'r.yaml': `dpc-reviewed: 1\nreviews: [${reviews}]` }), 'r.yaml'),
    );

  test.each([
    ['incidental', 'IAcme#log', 'incidental'],
    ['incidental', 'IAcme#other', undefined],
    ['plumbing', 'EventLog#writeEvent', 'beside-the-call'],
    ['decides', 'EventLog#writeEvent', 'decides'],
  ])('that say %s leave %s as %s', async (review, name, result) => {
    const own = await read(
      `{ review: ${review}, reason: r, methods: { IAcme: log, EventLog: '*' } }`,
    );
    const event = JSON.parse(JSON.stringify({ kind: 'DEFAULT', name }), withOwnReviews(own));
    expect(reviewOf(event)).toBe(result);
  });

  test('need a reason', async () => {
    await expect(read('{ review: incidental, names: [a] }')).rejects.toMatchObject({
      code: 'REVIEWED_INVALID',
      position: { line: 2 },
    });
  });
});
