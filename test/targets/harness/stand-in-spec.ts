const CHECK = `call: android.content.Context#checkSelfPermission(java.lang.String)
    expect: { returns: -1 }`;
const CALENDAR = 'args: { permission: android.permission.READ_CALENDAR }';
const COPY = `package dpc.steps;

import static androidx.test.espresso.Espresso.onView;
import static androidx.test.espresso.action.ViewActions.click;
import static androidx.test.espresso.action.ViewActions.replaceText;
import static androidx.test.espresso.matcher.ViewMatchers.withId;

import androidx.test.uiautomator.UiDevice;
import dpc.driver.R;
import dpc.driver.Steps;

public final class Copy implements Steps {
  @Override
  public void before(UiDevice device) {
    onView(withId(R.id.text)).perform(replaceText("typed with Espresso"));
    onView(withId(R.id.copy)).perform(click());
  }
}
`;

/** Cases whose ending depends on what the driver does, since Robolectric enforces nothing. */
export const STAND_IN_FILES = {
  'driver’s work.steps/Copy.java': COPY,
  'driver’s work.dpc.yaml': `dpc: 1
title: "A title with */, \\\\u000a and a\\nline end"
release: 13
cases:
  - name: grants
    ${CHECK}
    app: { requested: [READ_CALENDAR], ${CALENDAR} }
    control: { granted: [READ_CALENDAR] }
  - name: a split permission
    ${CHECK}
    app: { declared: [READ_MEDIA_IMAGES], args: { permission: android.permission.READ_MEDIA_IMAGES } }
    control: { updatedFrom: { targetSdk: 32, granted: [READ_EXTERNAL_STORAGE] } }
  - name: a control that gets nothing
    ${CHECK}
    app: { requested: [READ_CALENDAR], ${CALENDAR} }
    control: { targetSdk: 31 }
  - name: a revocation
    ${CHECK}
    app: { granted: [READ_CALENDAR], before: [{ revoke: [READ_CALENDAR] }], ${CALENDAR} }
    control: { before: [{ restart: true }, { setting: { global: { zen_mode: 1 } } }] }
  - name: a failed action
    ${CHECK}
    app: { declared: [INTERNET, READ_CALENDAR], before: [{ revoke: [INTERNET] }], ${CALENDAR} }
    control: { granted: [READ_CALENDAR], declared: [], before: [] }
  - name: the result of another user's app
    call: java.lang.String#toUpperCase()
    app: { takes: { this: name } }
    others:
      guest:
        user: second
        before: [{ call: 'android.content.Context#getPackageName()', save: name }]
    expect: { allowed: true }
  - name: a leak
    call: android.content.ClipboardManager#getPrimaryClip()
    app: { state: background }
    expect: { returns: null }
    control: { state: foreground }
  - name: steps
    call: android.content.ClipboardManager#getPrimaryClip()
    steps: { class: Copy }
    expect: { shows: typed with Espresso }
  - name: a manifest that aapt2 refuses
    call: android.content.Context#getPackageName()
    app: { manifest: { application: { android:noSuchThing: true } } }
    expect: { allowed: true }
  - name: a permission that is not given
    call: android.content.Context#getPackageName()
    app: { granted: [INTERNET] }
    expect: { allowed: true }
  - name: a missing fixture
    call: android.content.Context#getPackageName()
    needs: [sim]
    expect: { allowed: true }
  - name: a privileged app
    call: android.content.Context#getPackageName()
    app: { granted: [READ_PRIVILEGED_PHONE_STATE] }
    expect: { allowed: true }
  - name: a refused install
    call: android.content.Context#getPackageName()
    app: { targetSdk: 22 }
    expect: { installFails: true }
    control: { targetSdk: 33, updatedFrom: { targetSdk: 30 } }
  - name: a location that does not come
    call: android.location.LocationManager#getLastKnownLocation(java.lang.String)
    app: { args: { provider: none } }
    expect: { allowed: true }
  - name: a location that comes
    call: android.location.LocationManager#getLastKnownLocation(java.lang.String)
    app: { args: { provider: gps } }
    expect: { allowed: true }
  - name: with access to all files
    call: android.content.Context#getPackageName()
    app: { granted: [MANAGE_EXTERNAL_STORAGE] }
    expect: { allowed: true }
  - name: without access to all files
    call: android.content.Context#getPackageName()
    app: { declared: [MANAGE_EXTERNAL_STORAGE] }
    expect: { allowed: true }
`,
};
