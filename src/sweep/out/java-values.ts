import { OTHER_PACKAGE } from '../../model/names/other-package.js';
import { simpleName, sourceName } from '../../model/names/type-names.js';
import type { Hint, Parameter } from '../protocol.js';

/** The argument of the spec's that stands for the other app's name. */
export const NAME_ARG = 'packageName';
export const LISTENER = 'listener';
export const USB_DEVICE =
  'context.getSystemService(android.hardware.usb.UsbManager.class).getDeviceList().values().iterator().next()';

const SESSION = 'dpc.probe.Session';
const OWN: Record<string, string> = {
  $package: 'context.getPackageName()',
  $uid: 'android.os.Process.myUid()',
  $pid: 'android.os.Process.myPid()',
  // An app cannot ask for it, but there are few to try.
  $otherUid: '(int) session.longArg("otherUid")',
  [OTHER_PACKAGE]: `session.stringArg("${NAME_ARG}")`,
};

/** The expression for an argument, as the sweep's `Arguments` makes it. Undefined if there is none. */
export function argumentOf({ type, isCallback }: Parameter, hint: Hint): string | undefined {
  if (hint === null) return 'null';
  const number = typeof hint === 'number' || /^\$(\w*[uU]id|pid)$/.test(`${hint as string}`);
  const name = literalOf(typeof hint === 'string' && !number ? hint : '$package');
  if (isCallback) return `${sourceName(type)}.Stub.asInterface(${LISTENER})`;
  if (type.endsWith('[]')) {
    const item = argumentOf({ type: type.slice(0, -2) }, hint);
    return item && `new ${sourceName(type)} { ${item} }`;
  }
  if (type === 'boolean') return String(hint === true);
  if (/^(int|long|float|double)$/.test(type)) return number ? literalOf(hint as number) : '0';
  if (type === 'java.util.List<java.lang.String>') return `java.util.Arrays.asList(${name})`;
  if (typeof hint === 'object') return undefined;
  return {
    String: name,
    CharSequence: name,
    IBinder: LISTENER,
    Bundle: 'new android.os.Bundle()',
    ComponentName: `new android.content.ComponentName(${name}, ${SESSION}.ACTIVITY)`,
    Intent: `new android.content.Intent(android.content.Intent.ACTION_MAIN).setClassName(${name}, ${SESSION}.ACTIVITY)`,
    IntentFilter: `new android.content.IntentFilter(${SESSION}.ACTION)`,
    Uri: `android.net.Uri.fromParts("package", ${name}, null)`,
    UserHandle: 'android.os.Process.myUserHandle()',
    IApplicationThread: 'android.app.ActivityThread.currentActivityThread().getApplicationThread()',
    UsbDevice: USB_DEVICE,
    PendingIntent: `android.app.PendingIntent.getBroadcast(context, 0, new android.content.Intent(${SESSION}.ACTION), android.app.PendingIntent.FLAG_IMMUTABLE)`,
    AttributionSource: 'context.getAttributionSource()',
  }[simpleName(type)];
}

/** A value, or what stands for it in the app that runs the probe. */
export function literalOf(value: string | number | null): string {
  if (typeof value === 'string' && Object.hasOwn(OWN, value)) return OWN[value]!;
  if (typeof value !== 'string') return String(value);
  return value.split(OTHER_PACKAGE).map(textOf).join(` + ${OWN[OTHER_PACKAGE]} + `);
}

/** javac reads \u escapes before all else, so those of a line's end would end the literal. */
export function textOf(text: string): string {
  return `"${text.replace(/[^ !#-[\]-~]/g, (unit) => {
    const code = unit.charCodeAt(0);
    return code < 256
      ? `\\${code.toString(8).padStart(3, '0')}`
      : `\\u${code.toString(16).padStart(4, '0')}`;
  })}"`;
}
