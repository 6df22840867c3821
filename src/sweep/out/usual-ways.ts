import type { Seed } from '../../model/experiment/catalogue.js';
import type { AppSpec } from '../../model/spec/app.js';
import { USB_DEVICE } from './java-values.js';

/** How an app that has the right to a seed gets it. */
interface Way {
  app: AppSpec;
  /** A Java expression. Without one, the control has to get the seed from the call itself. */
  expression?: string;
}

const PRIVILEGED = { granted: ['READ_PHONE_STATE', 'READ_PRIVILEGED_PHONE_STATE'] };
const LOCATED: AppSpec = {
  state: 'foreground',
  granted: ['READ_PHONE_STATE', 'ACCESS_COARSE_LOCATION', 'ACCESS_FINE_LOCATION'],
};
const manager = (type: string): string => `context.getSystemService(android.${type}.class)`;
const TELEPHONY = manager('telephony.TelephonyManager');

export const USUAL_WAYS: Partial<Record<Seed, Way>> = {
  serial: { app: PRIVILEGED, expression: 'android.os.Build.getSerial()' },
  iccid: { app: PRIVILEGED, expression: `${TELEPHONY}.getSimSerialNumber()` },
  imsi: { app: PRIVILEGED, expression: `${TELEPHONY}.getSubscriberId()` },
  'phone-number': { app: PRIVILEGED, expression: `${TELEPHONY}.getLine1Number()` },
  clipboard: {
    app: { state: 'foreground' },
    expression: `${manager('content.ClipboardManager')}.getPrimaryClip()`,
  },
  location: {
    app: LOCATED,
    expression: `${manager('location.LocationManager')}.getLastKnownLocation("gps")`,
  },
  cell: { app: LOCATED },
  package: {
    app: { granted: ['QUERY_ALL_PACKAGES'] },
    expression: 'context.getPackageManager().getInstalledPackages(0)',
  },
  account: {
    app: { granted: ['GET_ACCOUNTS_PRIVILEGED'] },
    expression: `${manager('accounts.AccountManager')}.getAccounts()`,
  },
  keyboard: {
    app: { granted: ['QUERY_ALL_PACKAGES'] },
    expression: `${manager('view.inputmethod.InputMethodManager')}.getInputMethodList()`,
  },
  track: {
    app: { granted: ['MEDIA_CONTENT_CONTROL'] },
    expression: `${manager('media.session.MediaSessionManager')}.getActiveSessions(null).get(0).getMetadata()`,
  },
  shortcut: {
    app: { granted: ['ACCESS_SHORTCUTS', 'QUERY_ALL_PACKAGES'] },
    expression:
      `${manager('content.pm.LauncherApps')}.getShortcuts(` +
      'new android.content.pm.LauncherApps.ShortcutQuery().setQueryFlags(1), android.os.Process.myUserHandle())',
  },
  'usb-serial': {
    app: { granted: ['MANAGE_USB'] },
    expression: `${USB_DEVICE}.getSerialNumber()`,
  },
};
