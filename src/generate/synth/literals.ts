import { sourceName } from '../../model/names/type-names.js';
import type { ApiField } from '../../sdk/api.js';
import { knownApis } from '../../sdk/known-apis.js';
import { wordsOf } from '../java/source-text.js';
import type { Need } from './recipe.js';

/** Android names its parameters consistently, so a name tells which values are valid. */
type Vocabulary = [name: RegExp, value: string][];

const TEXTS: Vocabulary = [
  [/^(calling|op)Package/, 'context.getPackageName()'],
  [/(package|pkg)(Name)?$/i, 'dpc.probe.Session.OTHER_PACKAGE'],
  [/perm(ission)?(Name)?$/i, 'android.Manifest.permission.INTERNET'],
  [/action$/i, 'dpc.probe.Session.ACTION'],
  [/className$/i, 'dpc.probe.Session.ACTIVITY'],
  [/mimeType$/i, '"text/plain"'],
  [/(ur[il]|uriString)$/i, '"https://example.com/"'],
  [/(number|(destination|dest)Address)$/i, '"5550100"'],
  [/^(address|mac\w*|bssid)$/i, '"02:00:00:00:00:01"'],
  [/^host/, '"localhost"'],
  [/path$/i, 'context.getFileStreamPath("probe").getPath()'],
  [/^cameraId$/, '"0"'],
  [/^(selection|where|sortOrder|attributionTag|scAddress)$/, '(String) null'],
];

const INTEGERS: Vocabulary = [
  [/^sub(scription)?Id$/i, 'android.telephony.SubscriptionManager.getDefaultSubscriptionId()'],
  [/^uid$|Uid$/, 'android.os.Process.myUid()'],
  [/^pid$|Pid$/, 'android.os.Process.myPid()'],
  [/^id$|^(max|num)|count|size|width|height|length|capacity/i, '1'],
  [/timeout|interval|duration|millis|Ms$/i, '1000'],
];

const LONGS: Vocabulary = [
  [/^trigger|^when|windowStart|AtMillis$/, 'System.currentTimeMillis() + 3_600_000L'],
  [/^end/, 'System.currentTimeMillis()'],
  [/^(begin|start|min)/, '0L'],
  [/timeout|interval|duration|length|period|millis|Ms$/i, '1000L'],
];

const PLAIN: Record<string, string> = {
  boolean: 'false',
  byte: '(byte) 0',
  short: '(short) 0',
  char: "'a'",
  int: '0',
  long: '0L',
  float: '1f',
  double: '1.0',
};

const BOXES: Record<string, string> = { Integer: 'int', Character: 'char' };

/** The expression for a primitive, a box or a text; undefined for another type. */
export function literalFor(need: Need): string | undefined {
  const type = unboxed(need.type);
  const lookUp = (vocabulary: Vocabulary): string | undefined =>
    vocabulary.find(([name]) => name.test(need.name))?.[1];
  if (type === 'java.lang.String') return lookUp(TEXTS) ?? constantFor(need) ?? '"probe"';
  if (type === 'java.lang.CharSequence' || type === 'java.lang.Object') return '"probe"';
  if (type === 'int') return lookUp(INTEGERS) ?? constantFor(need) ?? PLAIN.int;
  if (type === 'long') return lookUp(LONGS) ?? PLAIN.long;
  return PLAIN[type];
}

/** `int` for `java.lang.Integer`; any other type as it is. */
function unboxed(type: string): string {
  const name = /^java\.lang\.(\w+)$/.exec(type)?.[1] ?? '';
  const primitive = BOXES[name] ?? name.toLowerCase();
  return primitive in PLAIN ? primitive : type;
}

/**
 * A constant of the method's class that is named after the parameter, as `STREAM_MUSIC` is after
 * `streamType`. `@IntDef` would say it exactly, but does not reach the jars.
 */
function constantFor({ sdk, method, name, type }: Need): string | undefined {
  const [first, ...rest] = wordsOf(name);
  // No flag and no offset is always valid.
  if (!first || /flags?$|index$|offset$|code$/i.test(name)) return undefined;
  const constants = [method.className, method.className.replace(/\$\w+$/, ''), method.returnType]
    .flatMap((className) => sdk.findClass(className)?.fields ?? [])
    .filter((field) => field.type === type && field.value !== undefined && isUsable(field));
  const isNamedAfter = (word: string) => (field: ApiField) => {
    const words = wordsOf(field.name);
    return words.length > 1 && (words[0] === word || words.at(-1) === word);
  };
  const constant =
    constants.find((field) => knownApis().synthesizer.constants[name]?.includes(field.name)) ??
    [first, ...rest].flatMap((word) => constants.filter(isNamedAfter(word)))[0];
  return constant && `${sourceName(constant.className)}.${constant.name}`;
}

function isUsable({ name, value, hidden, isStatic, isProtected }: ApiField): boolean {
  const meansNothing = /UNKNOWN|INVALID|NONE|UNSPECIFIED|ERROR|^(EXTRA|ACTION)_/.test(name);
  return isStatic && !hidden && !isProtected && !meansNothing && !(Number(value) < 0);
}
