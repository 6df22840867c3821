import { formatSignature, type Signature } from '../model/names/signature.js';
import type { ProbeUse } from '../model/spec/probe-uses.js';

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'));

/** Members that reach outside the app's memory, as patterns of `pkg.Class#member(types)`. */
const ACCESS: [ProbeUse, RegExp][] = [
  [
    'process',
    anyOf(
      /^java\.lang\.(Process\w*[#$]|Runtime#(?!load|getRuntime|gc|\w+Memory|available))/,
      /^java\.lang\.System#(exit|getenv|[gs]etPropert|clearProperty|set(In|Out|Err)|in\(|out\()/,
      /^java\.lang\.System#(console|inheritedChannel)|^java\.io\.FileDescriptor#(in|out|err)\(/,
      /^android\.os\.Process#(kill|sendSignal|start)|#executeShellCommand/,
      /^android\.system\.Os#(exec|kill|\w*env|set\w*[ug]id|prctl)/,
    ),
  ],
  [
    'class-loading',
    anyOf(
      /^dalvik\.system\.|^java\.util\.(ServiceLoader|ResourceBundle)|^[^(]*ClassLoader\w*[#(]/,
      /^java\.lang\.((System|Runtime)#load|Class#forName|[mM]odule)|^java\.io\.ObjectInput/,
      /#attachJvmtiAgent/,
    ),
  ],
  [
    'reflection',
    anyOf(
      /^java\.lang\.(reflect\.|invoke\.|Stack(Walker|Trace)|SecurityManager|System#\w+Security)/,
      /^java\.lang\.Class#(?!get(Simple)?Name|cast|isInstance|desiredAssertionStatus)/,
      /FieldUpdater#|^android\.util\.Property#of/,
    ),
  ],
  [
    'network',
    anyOf(
      /^javax?\.net\.(?!URI#|URL(En|De)coder|Inet\w*Address#get(Loopback|By|Host)?Address)/,
      /^java\.net\.URI#toURL|^java\.nio\.channels\.(?!\w*File)|^java\.util\.logging\.Socket/,
      /^android\.net\.(Local\w*Socket#|SSL|http\.|DnsResolver#|sip\.|rtp\.)|^org\.apache\./,
      /^android\.net\.Network#(openConnection|get\w*ByName|\w*Socket)/,
      /^android\.system\.Os#(socket|connect|bind|listen|accept|send|recv)/,
      /^android\.webkit\.WebView#(load|post)Url|^android\.app\.DownloadManager#enqueue/,
    ),
  ],
  [
    'files',
    anyOf(
      /^java\.io\.(File\w*|RandomAccessFile)#(?!getPath)|^java\.nio\.(file\.|channels\.\w*File)/,
      /[(,]java\.(io\.File(Descriptor)?|nio\.file\.Path)[,)]|^android\.system\.Os#/,
      /^java\.(io\.Print\w+|util\.Formatter)#<init>\(java\.lang\.String/,
      /^java\.util\.(zip\.ZipFile|jar\.JarFile|prefs\.|logging\.(File|LogManager))/,
      /^javax\.xml\.|^org\.xml\.sax\.|^java\.lang\.Class#getResource/,
      /#(openFile(In|Out)put|deleteFile|(openOrCreate|open|delete)Database)\(/,
      /#\w*(File|DataSource)\(java\.lang\.String|^android\.media\.ExifInterface#<init>/,
      /^android\.content\.Content(Resolver|ProviderClient)#open|^android\.os\.Debug#(dump|start)/,
    ),
  ],
];

/** A probe that can tell the trial from the control could stage a refusal in one of them. */
const SELF_TEST = anyOf(
  /#(SDK_INT\w*|SDK|RELEASE\w*|CODENAME|targetSdkVersion|requestedPermissions\w*)\(/,
  /#((check|enforce)\w*Permissions?|shouldShowRequestPermissionRationale|getTargetSdkVersion)\(/,
  /^android\.app\.AppOpsManager#(unsafeCheck|check|note|start)\w*Op|^android\.os\.ext\./,
  /#(canScheduleExactAlarms|areNotificationsEnabled|canDrawOverlays|isExternalStorageManager)\(/,
  /#(hasCarrierPrivileges|getPackagesHoldingPermissions|getMyMemoryState|isChangeEnabled)\(/,
);

/** What a case must declare for its probe to use this member. A field has no parameters. */
export function accessOf(member: Signature): ProbeUse | undefined {
  const text = formatSignature(member);
  return ACCESS.find(([, pattern]) => pattern.test(text))?.[0];
}

/** Whether it tells an app what it is allowed, or which SDK it targets or runs on. */
export function isSelfTest(member: Signature): boolean {
  return SELF_TEST.test(formatSignature(member));
}

/** What the call itself does, and what it takes to make the objects that its signature names. */
export function accessOfCall(signature: Signature): ProbeUse[] {
  const types = [signature.className, ...signature.parameterTypes];
  const makers = types.map((type) => ({
    className: type.replaceAll('[]', ''),
    method: '<init>',
    parameterTypes: [],
  }));
  return [signature, ...makers].flatMap((member) => accessOf(member) ?? []);
}
