import type { Seed } from './observation.js';

/** APIs whose whole purpose is one seed. For these, no other result makes a control succeed. */
const USUAL_SEEDS: [RegExp, Seed][] = [
  [/^android\.os\.Build#getSerial\(/, 'serial'],
  [/^android\.hardware\.usb\.UsbDevice#getSerialNumber\(/, 'usb-serial'],
  [/^android\.telephony\.\w+#(getSimSerialNumber|getIccId)\(/, 'iccid'],
  [/^android\.telephony\.\w+#getSubscriberId\(/, 'imsi'],
  [/^android\.telephony\.\w+#(getLine1Number|getPhoneNumber)\(/, 'phone-number'],
  [/^android\.(content|text)\.ClipboardManager#(getPrimaryClip|getText)\(/, 'clipboard'],
  [/^android\.location\.LocationManager#(getLastKnown|getCurrent)Location\(/, 'location'],
  [/^android\.content\.\w+#registerReceiver\(/, 'broadcast'],
];

export function usualSeedOf(call: string): Seed | undefined {
  return USUAL_SEEDS.find(([pattern]) => pattern.test(call))?.[1];
}
