import type { ApiMethod } from '../sdk/api.js';
import { codeOf } from '../sdk/class-file/attributes.js';
import { parseMethodType, parseType } from '../sdk/class-file/descriptor.js';
import { isInvocation, readInstructions } from '../sdk/class-file/instructions.js';
import { readClass, type ClassFile, type ClassMember } from '../sdk/class-file/read-class.js';
import { entryOf, type OpenJar } from '../sdk/index/read-zip.js';

/** A manager calls a helper, which calls a singleton, which calls the binder. */
const DEEPEST_CALL = 4;
/** Every manager leans on these, and no annotation is about what they ask. */
const COMMON = /^(java|android\.(util|text|content\.Context|app\.ActivityThread|app\.compat))/;

/** Tells from the bytecode which methods are worth a trial, since most ask a service that is not here. */
export class Reach {
  readonly #classes = new Map<string, ClassFile | undefined>();
  readonly #booted: Set<string>;

  /** Takes the interfaces of the services that run. Those that they hand out count too. */
  constructor(
    private readonly jar: OpenJar,
    booted: string[],
  ) {
    this.#booted = new Set(booted);
    for (const name of this.#booted) {
      for (const { descriptor } of this.#classOf(name)?.methods ?? []) {
        const result = parseMethodType(descriptor).result.name;
        if (this.#isAidl(result)) this.#booted.add(result);
      }
    }
  }

  /** Why no service of the host's can refuse a call of this method, if that is sure. */
  whyUnreal({ className, name, isAbstract }: ApiMethod): string | undefined {
    const type = this.#classOf(className)!;
    if (this.#isAidl(className)) return this.#lacking([className]);
    if (isAbstract) return undefined;
    const asked = this.#askedBy(type, name, DEEPEST_CALL, new Set());
    if (asked.length > 0) return this.#lacking(asked);
    // The call may go through a cache or a callback, which this does not follow.
    const held = type.fields.map(({ descriptor }) => parseType(descriptor).name);
    const mayAsk = held.some((one) => this.#booted.has(one)) || COMMON.test(className);
    return mayAsk ? undefined : 'it asks no service that the host runs';
  }

  #lacking(interfaces: string[]): string | undefined {
    if (interfaces.some((name) => this.#booted.has(name))) return undefined;
    return `the host does not run ${interfaces[0]}`;
  }

  /** The interfaces that the methods of this name call or, if there are none, that their callees do. */
  #askedBy(type: ClassFile, name: string, depth: number, seen: Set<string>): string[] {
    if (depth === 0 || seen.has(`${type.name}#${name}`)) return [];
    seen.add(`${type.name}#${name}`);
    const callees = type.methods
      .filter((method) => method.name === name || method.name.startsWith(`lambda$${name}$`))
      .flatMap(calleesOf)
      .filter(({ className }) => className === type.name || !COMMON.test(className));
    const direct = callees.map(({ className }) => className).filter((one) => this.#isAidl(one));
    if (direct.length > 0) return direct;
    return callees.flatMap((callee) => {
      const owner = this.#classOf(callee.className);
      return owner ? this.#askedBy(owner, callee.name, depth - 1, seen) : [];
    });
  }

  #isAidl(name: string): boolean {
    return this.jar.has(entryOf(`${name}$Stub$Proxy`));
  }

  #classOf(name: string): ClassFile | undefined {
    if (!this.#classes.has(name)) {
      const path = entryOf(name);
      this.#classes.set(name, this.jar.has(path) ? readClass(this.jar.read(path)) : undefined);
    }
    return this.#classes.get(name);
  }
}

function calleesOf(method: ClassMember): { className: string; name: string }[] {
  const code = codeOf(method);
  return (code ? readInstructions(code.bytecode) : [])
    .filter(isInvocation)
    .map(({ operand }) => method.pool.member(operand));
}
