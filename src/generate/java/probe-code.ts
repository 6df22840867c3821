import { simpleName, sourceName } from '../../model/names/type-names.js';
import type { ApiParameter, GenericType } from '../../sdk/api.js';
import type { ProbeRequest } from '../request.js';
import { renderClass } from './render-class.js';

const KEYWORDS = /^(boolean|byte|char|class|double|float|int|interface|long|package|short|switch)$/;

/** The body of `prepare`, as it is written. Types are named in full, and imported at the end. */
export class ProbeCode {
  readonly #statements: string[] = [];
  #taken = 0;
  readonly #names: Set<string>;
  /** The type of each variable that is declared here. */
  readonly #types = new Map([['context', 'android.content.Context']]);

  constructor(namesInUse: string[] = []) {
    this.#names = new Set(['context', 'session', ...namesInUse]);
  }

  add(statement: string): void {
    this.#statements.push(statement);
  }

  /** What has been written since it was last asked. */
  takeStatements(): string[] {
    return this.#statements.slice(this.#taken, (this.#taken = this.#statements.length));
  }

  /** Gives a variable of exactly this type with the value, so that no other overload is chosen. */
  declare(variable: ApiParameter, value: string): string {
    if (this.#types.get(value) === variable.type) return value;
    const isNameless = /^(arg\d+|[a-w])$/.test(variable.name);
    const wanted = isNameless ? variableName(variable.type) : variable.name;
    const declaration = (name: string): string => `${typeText(variable)} ${name} = ${value};`;
    if (this.#statements.includes(declaration(wanted))) return wanted;
    let name = wanted;
    for (let count = 2; this.#names.has(name); count++) name = `${wanted}${count}`;
    this.#names.add(name);
    this.#types.set(name, variable.type);
    this.add(declaration(name));
    return name;
  }

  /** The whole class. The receiver, which only an instance method has, is a variable's name. */
  finish(request: ProbeRequest, receiver: string | undefined, args: string[]): string {
    const { signature, method } = request;
    const owner = sourceName(signature.className);
    const callee =
      method.name === '<init>' ? `new ${owner}` : `${receiver ?? owner}.${method.name}`;
    const call = `${callee}(${args.join(', ')})`;
    if (receiver && receiver !== 'context') {
      this.add(`java.util.Objects.requireNonNull(${receiver}, "no ${simpleName(owner)}");`);
    }
    const isVoid = method.returnType === 'void' && method.name !== '<init>';
    this.add(isVoid ? `return () -> {\n  ${call};\n  return null;\n};` : `return () -> ${call};`);
    return renderClass(request.name, this.#statements);
  }
}

/** The type with its arguments where they are all known, else raw. */
export function typeText({ type, genericType }: Omit<ApiParameter, 'name'>): string {
  return genericType && isConcrete(genericType) ? genericText(genericType) : sourceName(type);
}

export function isConcrete({ name, isVariable, arguments: given = [] }: GenericType): boolean {
  return !isVariable && name !== '?' && given.every(isConcrete);
}

/** `wifiInfo` for `android.net.wifi.WifiInfo`. */
export function variableName(type: string): string {
  const name = simpleName(type)
    .replace(/(\[\])+$/, 's')
    .replace(/^[A-Z]+?(?=[A-Z]?[a-z\d]|$)/, (initials) => initials.toLowerCase());
  return KEYWORDS.test(name) ? 'value' : name;
}

function genericText({ name, arguments: given }: GenericType): string {
  const list = given ? `<${given.map(genericText).join(', ')}>` : '';
  return sourceName(name).replace(/(\[\])*$/, (dimensions) => list + dimensions);
}
