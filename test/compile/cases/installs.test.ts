import { expect, test } from 'vitest';
import { changeOf } from '../sample.js';

const RULE =
  "If your app targets Android 13 and a service or broadcast receiver with an intent filter doesn't declare `android:enabled`, installation fails.";

test.each([
  "Starting with Android 13, apps with a `targetSdkVersion` lower than 25 can't be installed.",
  'Apps that target API level 24 or lower can no longer be installed.',
  "You can't install an app that targets a version lower than API level 25.",
])('the last refused target is tested against the first accepted one: %s', (text) => {
  expect(changeOf(text).cases).toMatchObject([
    { app: { targetSdk: 24 }, expect: { installFails: true }, control: { targetSdk: 25 } },
  ]);
});

test('each component is refused without its attribute, and an older target is not', () => {
  const { cases } = changeOf(`${RULE} Set \`android:enabled\` to \`true\`.`);
  const componentsOf = (app) =>
    app?.manifest.components.map(({ tag, attributes, children }) =>
      [tag, children[0].tag, attributes['android:enabled']].join(),
    );
  expect(
    cases.map(({ app, expect, control }) => [
      app.targetSdk,
      componentsOf(app),
      expect,
      componentsOf(control),
    ]),
  ).toEqual([
    [33, ['service,intent-filter,'], { installFails: true }, ['service,intent-filter,true']],
    [33, ['receiver,intent-filter,'], { installFails: true }, ['receiver,intent-filter,true']],
    [32, ['service,intent-filter,', 'receiver,intent-filter,'], { allowed: true }, undefined],
  ]);
});

test.each([
  [RULE, 'no value of android:enabled'],
  ["On watches, apps that target API level 24 or lower can't be installed.", 'cannot set up'],
  ["In Android 14, apps that target API level 24 or lower can't be installed.", 'cannot set up'],
  ["Apps that target API level 33 or lower can't be installed.", 'a later release'],
])('makes no case, and says why: %s', (text, reason) => {
  expect(changeOf(text)).toMatchObject({
    cases: [],
    omissions: [{ reason: expect.stringContaining(reason) }],
  });
});
