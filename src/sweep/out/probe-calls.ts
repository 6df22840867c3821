import { formatSignature } from '../../model/names/signature.js';
import { sourceName } from '../../model/names/type-names.js';
import { isBare } from '../attempts.js';
import type { Finding } from '../findings.js';
import type { Request } from '../protocol.js';
import { argumentOf, LISTENER, literalOf, textOf } from './java-values.js';

/** One way for a probe to make a finding's call. */
export interface ProbeCall {
  /** As a case names it. */
  call: string;
  /** Of `prepare`, up to its return. */
  statements: string[];
}

/** A position of the host's parcels, and of a device's up to the first text. */
const SLOT_BYTES = 4;
const TRANSACT = 'android.os.Binder#transact(int,android.os.Parcel,android.os.Parcel,int)';
const WRITERS: Record<string, (value: string | number | null) => string> = {
  Token: (value) => `writeInterfaceToken(${textOf(String(value))})`,
  String: (value) => `writeString(${literalOf(value)})`,
  Integer: (value) => `writeInt(${literalOf(value)})`,
  Long: (value) => `writeLong(${value}L)`,
  Float: (value) => `writeFloat(${value}f)`,
  Double: (value) => `writeDouble(${value}d)`,
  Node: () => `writeStrongBinder(${LISTENER})`,
  'byte[]': (value) =>
    `writeByteArray(${textOf(String(value))}.getBytes(java.nio.charset.StandardCharsets.ISO_8859_1))`,
};

/** A fix may change a parcel's layout, so each of its positions is read in every way. */
const CONTENT = `java.util.function.Function<android.os.Parcel, Object> contentOf = parcel -> {
  java.util.List<Object> values = new java.util.ArrayList<>();
  for (int at = 0; at < parcel.dataSize(); at += ${SLOT_BYTES}) {
${['readString()', 'readInt()', 'readLong()', 'readDouble()']
  .map((reader) => `    parcel.setDataPosition(at);\n    values.add(parcel.${reader});`)
  .join('\n')}
    parcel.setDataPosition(at);
    byte[] bytes = parcel.createByteArray();
    if (bytes != null) values.add(new String(bytes, java.nio.charset.StandardCharsets.ISO_8859_1));
  }
  return values;
};`;

/** Through the interface, which reads best and outlasts a change of codes, and then as a bare parcel. */
export function callsOf(finding: Finding): ProbeCall[] {
  const [type, name] = finding.method.split('#') as [string, string];
  // Another build may number its methods otherwise.
  const lookUp = [
    `java.lang.reflect.Field field = ${sourceName(type)}.Stub.class.getDeclaredField(${textOf(`TRANSACTION_${name}`)});`,
    'field.setAccessible(true);',
    'int number = field.getInt(null);',
  ];
  const byCode = asParcel(finding, [`int number = ${finding.transaction.code};`]);
  // A probe that names no method of an interface of the build's own is not compiled against it.
  return [throughInterface(finding), type ? asParcel(finding, lookUp) : undefined, byCode]
    .filter((one) => one !== undefined)
    .map(({ call, statements }) => {
      const all = [...binderOf(finding), ...statements];
      const listens = all.some((statement) => new RegExp(`\\b${LISTENER}\\b`).test(statement));
      const reader = listens || call === TRANSACT ? [CONTENT] : [];
      return { call, statements: [...reader, ...(listens ? listener() : []), ...all] };
    });
}

function throughInterface({ method: id, args, transaction }: Finding): ProbeCall | undefined {
  const { parameters, isVoid } = transaction;
  const values = parameters.map((parameter, at) => argumentOf(parameter, args[at]!));
  if (isBare({ id }) || values.includes(undefined)) return undefined;
  const [className, method] = id.split('#') as [string, string];
  const parameterTypes = parameters.map(({ type }) => type.replace(/<.*>/, ''));
  const names = parameters.map(({ name }, at) => (name ? `${name}Arg` : `arg${at}`));
  const invocation = `service.${method}(${names.join(', ')})`;
  const type = sourceName(className);
  return {
    call: formatSignature({ className, method, parameterTypes }),
    statements: [
      `${type} service = ${type}.Stub.asInterface(binder);`,
      'java.util.Objects.requireNonNull(service);',
      ...parameters.map(({ type }, at) => `${sourceName(type)} ${names[at]} = ${values[at]};`),
      isVoid
        ? `return () -> {\n  ${invocation};\n  return null;\n};`
        : `return () -> ${invocation};`,
    ],
  };
}

/** `transact` returns only a boolean, so a binder of the probe's passes it on and records the reply. */
function asParcel({ transaction }: Finding, number: string[]): ProbeCall {
  const relay = [
    'boolean isHandled = binder.transact(code, in, out, flags);',
    `session.record("reply", contentOf.apply(out));`,
    'return isHandled;',
  ];
  return {
    call: TRANSACT,
    statements: [
      ...number,
      ...parcelOf('data', transaction),
      'android.os.Parcel reply = android.os.Parcel.obtain();',
      binderWith('relay', relay),
      'return () -> relay.transact(number, data, reply, 0);',
    ],
  };
}

function binderOf({ service, transaction: { via } }: Finding): string[] {
  const lookUp = (name: string): string[] => [
    `android.os.IBinder ${name} = android.os.ServiceManager.getService(${textOf(service)});`,
    `java.util.Objects.requireNonNull(${name}, "no such service");`,
  ];
  if (!via) return lookUp('binder');
  return [
    ...lookUp('opener'),
    ...parcelOf('request', via),
    'android.os.Parcel opened = android.os.Parcel.obtain();',
    `opener.transact(${via.code}, request, opened, 0);`,
    `opened.setDataPosition(${via.slot * SLOT_BYTES});`,
    'android.os.IBinder binder = opened.readStrongBinder();',
    'java.util.Objects.requireNonNull(binder, "no binder in the reply");',
  ];
}

function parcelOf(name: string, { sent }: Request): string[] {
  return [
    `android.os.Parcel ${name} = android.os.Parcel.obtain();`,
    ...sent.map(([type, value]) => `${name}.${(WRITERS[type] ?? WRITERS.Integer!)(value)};`),
  ];
}

function listener(): string[] {
  const body = [`session.record("callback", contentOf.apply(in));`, 'return true;'];
  return [binderWith(LISTENER, body), `session.keep(${LISTENER});`];
}

function binderWith(name: string, body: string[]): string {
  return [
    `android.os.Binder ${name} = new android.os.Binder() {`,
    '  @Override',
    '  protected boolean onTransact(int code, android.os.Parcel in, android.os.Parcel out, int flags) throws android.os.RemoteException {',
    ...body.map((line) => `    ${line}`),
    '  }',
    '};',
  ].join('\n');
}
