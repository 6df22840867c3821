import { sourceName } from '../../model/names/type-names.js';
import { accessOf } from '../access.js';
import type { ProbeCode } from '../java/probe-code.js';
import type { ProbeRequest } from '../request.js';
import { COST } from './costs.js';
import { expression, type Need, type Recipe } from './recipe.js';

const SESSION = 'dpc.probe.Session';
const INTENT = 'android.content.Intent';
const PENDING_INTENT = 'android.app.PendingIntent';
const LAYOUT = 'context.getResources().getLayout(android.R.layout.simple_list_item_1)';
const FILE = 'context.getFileStreamPath("probe")';

/**
 * Values of the types that the rig lends, and of those that signatures alone do not say how to make
 * valid. An entry is for a type, whichever API takes it.
 */
const VALUES: Record<string, string | ((need: Need, code: ProbeCode) => string)> = {
  'android.app.Application': '(android.app.Application) context.getApplicationContext()',
  'java.util.concurrent.Executor': 'session.executor()',
  'android.os.Handler': 'session.handler()',
  'android.os.Looper': 'session.handler().getLooper()',
  'android.os.UserHandle': 'android.os.Process.myUserHandle()',
  'android.os.IBinder': 'new android.os.Binder()',
  'android.os.Parcel': 'android.os.Parcel.obtain()',
  'android.os.Parcelable': 'new android.os.Bundle()',
  'android.content.IntentFilter': `new android.content.IntentFilter(${SESSION}.ACTION)`,
  'android.content.ClipData': 'android.content.ClipData.newPlainText("probe", "probe")',
  'android.content.ComponentName': componentName,
  [INTENT]: intent,
  [PENDING_INTENT]: pendingIntent,
  'android.app.Notification': notification,
  'android.graphics.Bitmap':
    'android.graphics.Bitmap.createBitmap(1, 1, android.graphics.Bitmap.Config.ARGB_8888)',
  'android.graphics.Typeface': 'android.graphics.Typeface.DEFAULT',
  'android.graphics.drawable.Drawable': 'new android.graphics.drawable.ColorDrawable()',
  'android.view.View': 'new android.view.View(context)',
  'android.view.ViewGroup': 'new android.widget.FrameLayout(context)',
  'android.view.Surface': 'new android.view.Surface(new android.graphics.SurfaceTexture(false))',
  'android.util.AttributeSet': `android.util.Xml.asAttributeSet(${LAYOUT})`,
  'org.xmlpull.v1.XmlPullParser': LAYOUT,
  'android.database.Cursor': 'new android.database.MatrixCursor(new String[] { "_id" })',
  'android.net.Network':
    'context.getSystemService(android.net.ConnectivityManager.class).getActiveNetwork()',
  'android.net.Uri': 'android.provider.Settings.System.CONTENT_URI',
  'android.net.MacAddress': 'android.net.MacAddress.fromString("02:00:00:00:00:01")',
  'java.io.File': FILE,
  'java.io.FileDescriptor': 'context.openFileOutput("probe", 0).getFD()',
  'java.io.InputStream': 'new java.io.ByteArrayInputStream(new byte[1])',
  'java.io.OutputStream': 'new java.io.ByteArrayOutputStream()',
  'java.lang.Class': 'Object.class',
  'java.lang.ClassLoader': 'context.getClassLoader()',
  'java.net.InetAddress': 'java.net.InetAddress.getLoopbackAddress()',
  'java.nio.ByteBuffer': 'java.nio.ByteBuffer.allocateDirect(1024)',
  'java.time.Duration': 'java.time.Duration.ofSeconds(1)',
  'java.time.Instant': 'java.time.Instant.now()',
  'java.util.Locale': 'java.util.Locale.US',
  'java.util.Map': 'new java.util.HashMap<>()',
  'java.util.UUID': 'new java.util.UUID(0, 1)',
};

const COMPONENTS: Record<string, string> = {
  'android.app.Activity': 'session.activity()',
  'android.app.Service': 'session.service()',
};

/** An object that the system has made for the app. */
export function lentObject({ sdk }: ProbeRequest, type: string): Recipe | undefined {
  if (type === 'android.content.Context') return expression('context');
  if (COMPONENTS[type]) return expression(COMPONENTS[type], COST.component);
  if (!sdk.systemServices.has(type) || sdk.findClass(type)?.hidden) return undefined;
  return expression(`context.getSystemService(${sourceName(type)}.class)`, COST.call);
}

export function knownValue(need: Need, { uses }: ProbeRequest): Recipe | undefined {
  const access = accessOf({ className: need.type, method: '<init>', parameterTypes: [] });
  if (access && /^(files|class-loading)$/.test(access) && !uses.includes(access)) return undefined;
  const value = VALUES[need.type];
  if (typeof value === 'function') return { cost: 1, write: (code) => value(need, code) };
  return value === undefined ? undefined : expression(value);
}

/** The package manager is asked about the other app, since an app may always see itself. */
function packageFor({ method }: Need): string {
  const isQuery =
    /^android\.content\.pm\./.test(method.className) && !method.name.startsWith('set');
  return isQuery ? `${SESSION}.OTHER_PACKAGE` : 'context';
}

function componentName(need: Need): string {
  const isService = /service|job/i.test(need.name + need.method.name);
  const target = isService
    ? `context, ${SESSION}.SERVICE`
    : `${packageFor(need)}, ${SESSION}.ACTIVITY`;
  return `new android.content.ComponentName(${target})`;
}

function intent(need: Need, code: ProbeCode): string {
  const { name } = need.method;
  if (/Service/.test(name)) return `new ${INTENT}().setClassName(context, ${SESSION}.SERVICE)`;
  if (!/Activit/.test(name)) return `new ${INTENT}(${SESSION}.ACTION)`;
  const variable = code.declare(
    { name: 'intent', type: INTENT },
    `new ${INTENT}().setClassName(${packageFor(need)}, ${SESSION}.ACTIVITY)`,
  );
  code.add(`${variable}.addFlags(${INTENT}.FLAG_ACTIVITY_NEW_TASK);`);
  return variable;
}

function pendingIntent({ sdk, method }: Need, code: ProbeCode): string {
  const broadcast = code.declare(
    { name: 'broadcast', type: INTENT },
    `new ${INTENT}(${SESSION}.ACTION).setPackage(context.getPackageName())`,
  );
  // A subscription delivers its data by filling the intent in, which an immutable one forbids.
  const isSubscription = /^(request|register|add|start)/.test(method.name);
  const flag = isSubscription ? 'FLAG_MUTABLE' : 'FLAG_IMMUTABLE';
  const flags = sdk.findField(PENDING_INTENT, flag) ? `${PENDING_INTENT}.${flag}` : '0';
  return `${PENDING_INTENT}.getBroadcast(context, 0, ${broadcast}, ${flags})`;
}

/** Android drops a notification whose channel does not exist, and throws if it has no icon. */
function notification(_: Need, code: ProbeCode): string {
  const manager = 'android.app.NotificationManager';
  const channel = code.declare(
    { name: 'channel', type: 'android.app.NotificationChannel' },
    `new android.app.NotificationChannel("probe", "Probe", ${manager}.IMPORTANCE_DEFAULT)`,
  );
  code.add(`context.getSystemService(${manager}.class).createNotificationChannel(${channel});`);
  return [
    `new android.app.Notification.Builder(context, ${channel}.getId())`,
    '.setSmallIcon(android.R.drawable.ic_dialog_info)',
    '.setContentTitle("Probe")',
    '.build()',
  ].join('\n  ');
}
