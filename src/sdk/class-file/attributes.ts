import { ByteReader } from './byte-reader.js';
import type { ConstantPool } from './constant-pool.js';
import { parseType } from './descriptor.js';
import {
  ACCESS,
  readAttributes,
  type Attributes,
  type ClassFile,
  type ClassMember,
  type Declaration,
} from './read-class.js';

export type AnnotationValue = string | number | undefined | AnnotationValue[];

/** Each annotation's elements, by the annotation's simple name: its package moves between releases. */
export type Annotations = Map<string, Record<string, AnnotationValue>>;

export interface Code {
  bytecode: Buffer;
  /** The offset of each `catch` and `finally`. */
  handlers: number[];
  attributes: Attributes;
}

export function annotationsOf(declaration: Declaration): Annotations {
  return new Map(
    ['RuntimeVisibleAnnotations', 'RuntimeInvisibleAnnotations'].flatMap((name) =>
      listIn(declaration, name, (reader) => readAnnotation(reader, declaration.pool)),
    ),
  );
}

export function genericSignatureOf(declaration: Declaration): string | undefined {
  const index = declaration.attributes.get('Signature')?.readUInt16BE();
  return index ? declaration.pool.text(index) : undefined;
}

export function constantOf(field: ClassMember): string | number | undefined {
  const index = field.attributes.get('ConstantValue')?.readUInt16BE();
  return index ? field.pool.value(index) : undefined;
}

export function exceptionsOf(method: ClassMember): string[] {
  return listIn(method, 'Exceptions', (reader) => method.pool.className(reader.u2()));
}

export function codeOf(method: ClassMember): Code | undefined {
  const attribute = method.attributes.get('Code');
  if (!attribute) return undefined;
  const reader = new ByteReader(attribute);
  reader.skip(4); // The sizes of the stack and of the locals.
  const bytecode = reader.bytes(reader.u4());
  const handlers = reader.list(() => reader.bytes(8).readUInt16BE(4));
  return { bytecode, handlers, attributes: readAttributes(reader, method.pool) };
}

/** From the debug information, so an abstract or native method has none. */
export function parameterNamesOf(method: ClassMember): string[] {
  const attributes = codeOf(method)?.attributes;
  if (!attributes) return [];
  const locals = listIn({ attributes }, 'LocalVariableTable', (reader) => {
    const [start, , name, , slot] = Array.from({ length: 5 }, () => reader.u2());
    return { start, name: name!, slot: slot! };
  });
  return locals
    .filter(({ start }) => start === 0)
    .sort((one, other) => one.slot - other.slot)
    .slice(method.access & ACCESS.static ? 0 : 1)
    .map(({ name }) => method.pool.text(name));
}

/** The flags as declared: those in a nested class's header lack `static` and `protected`. */
export function declaredAccessOf(file: ClassFile): number {
  const nested = listIn(file, 'InnerClasses', (reader) => {
    const name = file.pool.className(reader.u2());
    reader.skip(4);
    return { name, access: reader.u2() };
  });
  return nested.find(({ name }) => name === file.name)?.access ?? file.access | ACCESS.static;
}

/** For each bootstrap method of `invokedynamic`, the constant-pool indexes of its arguments. */
export function bootstrapArgumentsOf(file: ClassFile): number[][] {
  return listIn(file, 'BootstrapMethods', (reader) => {
    reader.skip(2);
    return reader.list(() => reader.u2());
  });
}

function listIn<T>(
  { attributes }: { attributes: Attributes },
  name: string,
  readItem: (reader: ByteReader) => T,
): T[] {
  const attribute = attributes.get(name);
  if (!attribute) return [];
  const reader = new ByteReader(attribute);
  return reader.list(() => readItem(reader));
}

function readAnnotation(
  reader: ByteReader,
  pool: ConstantPool,
): [string, Record<string, AnnotationValue>] {
  const { name } = parseType(pool.text(reader.u2()));
  const elements = reader.list(() => [pool.text(reader.u2()), readValue(reader, pool)] as const);
  return [name.slice(name.lastIndexOf('.') + 1), Object.fromEntries(elements)];
}

function readValue(reader: ByteReader, pool: ConstantPool): AnnotationValue {
  const tag = String.fromCharCode(reader.u1());
  if (tag === '[') return reader.list(() => readValue(reader, pool));
  if (tag === '@') return readAnnotation(reader, pool)[0];
  if (tag === 'e') reader.skip(2);
  return pool.value(reader.u2());
}
