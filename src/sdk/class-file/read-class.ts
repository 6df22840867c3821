import { ByteReader } from './byte-reader.js';
import { ConstantPool } from './constant-pool.js';

/** Access flags (JVMS 4.1, 4.5 and 4.6). */
export const ACCESS = {
  public: 0x1,
  protected: 0x4,
  static: 0x8,
  final: 0x10,
  bridge: 0x40,
  native: 0x100,
  interface: 0x200,
  abstract: 0x400,
  synthetic: 0x1000,
  annotation: 0x2000,
  enum: 0x4000,
} as const;

/** Attributes by name, undecoded: `attributes.ts` reads them. */
export type Attributes = Map<string, Buffer>;

/** A class, a field or a method. */
export interface Declaration {
  name: string;
  access: number;
  attributes: Attributes;
  pool: ConstantPool;
}

export interface ClassMember extends Declaration {
  descriptor: string;
}

export interface ClassFile extends Declaration {
  superclass?: string;
  interfaces: string[];
  fields: ClassMember[];
  methods: ClassMember[];
}

/** Reads the outline of a class file. Class names have dots. */
export function readClass(buffer: Buffer): ClassFile {
  const reader = new ByteReader(buffer);
  reader.skip(8); // The magic number and the version.
  const pool = new ConstantPool(buffer, reader);
  const readMember = (): ClassMember => ({
    access: reader.u2(),
    name: pool.text(reader.u2()),
    descriptor: pool.text(reader.u2()),
    attributes: readAttributes(reader, pool),
    pool,
  });
  const access = reader.u2();
  const name = pool.className(reader.u2());
  const superclass = reader.u2();
  return {
    name,
    access,
    superclass: superclass ? pool.className(superclass) : undefined,
    interfaces: reader.list(() => pool.className(reader.u2())),
    fields: reader.list(readMember),
    methods: reader.list(readMember),
    attributes: readAttributes(reader, pool),
    pool,
  };
}

export function readAttributes(reader: ByteReader, pool: ConstantPool): Attributes {
  return new Map(reader.list(() => [pool.text(reader.u2()), reader.bytes(reader.u4())]));
}
