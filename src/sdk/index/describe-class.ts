import type { ApiClass, ApiField, ApiMethod, GenericType } from '../api.js';
import {
  annotationsOf,
  codeOf,
  constantOf,
  declaredAccessOf,
  exceptionsOf,
  genericSignatureOf,
  parameterNamesOf,
} from '../class-file/attributes.js';
import { parseMethodType, parseType, parseTypeParameters } from '../class-file/descriptor.js';
import { OPCODE } from '../class-file/instructions.js';
import {
  ACCESS,
  type ClassFile,
  type ClassMember,
  type Declaration,
} from '../class-file/read-class.js';

const HIDING_ANNOTATIONS = ['SystemApi', 'TestApi', 'UnsupportedAppUsage'];

/** The entry for a class, with `hidden` as far as the class file itself tells. */
export function describeClass(file: ClassFile): ApiClass {
  const access = declaredAccessOf(file);
  const typeParameters = parseTypeParameters(genericSignatureOf(file) ?? '');
  return {
    name: file.name,
    kind: kindOf(access),
    superclass: file.superclass,
    interfaces: file.interfaces,
    typeParameters: typeParameters.length > 0 ? typeParameters : undefined,
    isFinal: flag(access, ACCESS.final),
    isInner: flag(~access, ACCESS.static),
    methods: file.methods.filter(isVisible).map((method) => describeMethod(file.name, method)),
    fields: file.fields.filter(isVisible).map((field) => describeField(file.name, field)),
    ...marksOf(file),
  };
}

export function isVisible({ access }: { access: number }): boolean {
  return (access & (ACCESS.public | ACCESS.protected)) !== 0 && !(access & ACCESS.synthetic);
}

function kindOf(access: number): ApiClass['kind'] {
  const kinds = ['annotation', 'interface', 'enum', 'abstract'] as const;
  return kinds.find((kind) => access & ACCESS[kind]) ?? 'class';
}

function describeMethod(className: string, method: ClassMember): ApiMethod {
  const erased = parseMethodType(method.descriptor);
  const generic = parseMethodType(genericSignatureOf(method) ?? method.descriptor);
  // A generic signature leaves out the parameters that the compiler puts in front.
  const implicit = erased.parameters.length - generic.parameters.length;
  const names = parameterNamesOf(method);
  const exceptions = exceptionsOf(method);
  return {
    className,
    name: method.name,
    parameters: erased.parameters.map(({ name: type }, index) => ({
      name: names[index] ?? `arg${index}`,
      type,
      genericType: ifGeneric(generic.parameters[index - implicit]),
    })),
    returnType: erased.result.name,
    genericReturnType: ifGeneric(generic.result),
    isStatic: (method.access & ACCESS.static) !== 0,
    isAbstract: flag(method.access, ACCESS.abstract),
    isFinal: flag(method.access, ACCESS.final),
    isProtected: flag(method.access, ACCESS.protected),
    readsField: readsField(method) || undefined,
    exceptions: exceptions.length > 0 ? exceptions : undefined,
    requires: requirementOf(method),
    ...marksOf(method),
  };
}

/** `aload_0`, `getfield` with its two bytes, and a return. */
function readsField(method: ClassMember): boolean {
  const bytecode = codeOf(method)?.bytecode;
  return bytecode?.length === 5 && bytecode[0] === OPCODE.aload0 && bytecode[1] === OPCODE.getfield;
}

function describeField(className: string, field: ClassMember): ApiField {
  const type = parseType(field.descriptor).name;
  const value = constantOf(field);
  // JSON has no form for NaN and the infinities.
  const isStorable = typeof value === 'string' || Number.isFinite(value);
  return {
    className,
    name: field.name,
    type,
    isStatic: (field.access & ACCESS.static) !== 0,
    isProtected: flag(field.access, ACCESS.protected),
    ...(isStorable && { value: type === 'boolean' ? value === 1 : value }),
    ...marksOf(field),
  };
}

function requirementOf(method: ClassMember): ApiMethod['requires'] {
  const elements = annotationsOf(method).get('RequiresPermission');
  if (!elements) return undefined;
  const { value, allOf = value ? [value] : undefined, anyOf, conditional } = elements;
  return {
    allOf: allOf as string[] | undefined,
    anyOf: anyOf as string[] | undefined,
    conditional: conditional === 1 || undefined,
  };
}

function marksOf(declaration: Declaration): Pick<ApiClass, 'hidden' | 'deprecated'> {
  const annotations = annotationsOf(declaration);
  const hiding = HIDING_ANNOTATIONS.find((name) => annotations.has(name));
  return {
    hidden: hiding && `it is marked @${hiding}`,
    deprecated: declaration.attributes.has('Deprecated') || undefined,
  };
}

function ifGeneric(type: GenericType | undefined): GenericType | undefined {
  return type?.arguments || type?.isVariable ? type : undefined;
}

/** Undefined for false, which keeps the index small. */
function flag(access: number, mask: number): true | undefined {
  return (access & mask) !== 0 || undefined;
}
