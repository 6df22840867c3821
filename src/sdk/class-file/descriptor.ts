import type { GenericType } from '../api.js';

const PRIMITIVES: Record<string, string> = {
  B: 'byte',
  C: 'char',
  D: 'double',
  F: 'float',
  I: 'int',
  J: 'long',
  S: 'short',
  V: 'void',
  Z: 'boolean',
};

/** Reads a method's descriptor, or its generic signature (JVMS 4.7.9.1), which extends that form. */
export function parseMethodType(text: string): { parameters: GenericType[]; result: GenericType } {
  const parser = new TypeParser(text);
  parser.typeParameters();
  parser.take('(');
  const parameters = parser.typesUntil(')');
  return { parameters, result: parser.type() };
}

export function parseType(text: string): GenericType {
  return new TypeParser(text).type();
}

/** The names that a class's generic signature declares. */
export function parseTypeParameters(text: string): string[] {
  return new TypeParser(text).typeParameters();
}

class TypeParser {
  #at = 0;

  constructor(private readonly text: string) {}

  type(): GenericType {
    const mark = this.text.charAt(this.#at++);
    if (mark === '*') return { name: '?' };
    if (mark === '+' || mark === '-') return this.type();
    if (mark === 'L') return this.#classType();
    if (mark === '[') {
      const element = this.type();
      return { ...element, name: `${element.name}[]` };
    }
    if (mark === 'T') {
      const name = this.#until(';');
      this.take(';');
      return { name, isVariable: true };
    }
    const name = PRIMITIVES[mark];
    if (!name) throw new Error(`${this.text} is not a type descriptor`);
    return { name };
  }

  typesUntil(end: string): GenericType[] {
    const types: GenericType[] = [];
    while (!this.take(end)) types.push(this.type());
    return types;
  }

  typeParameters(): string[] {
    const names: string[] = [];
    if (!this.take('<')) return names;
    while (!this.take('>')) {
      names.push(this.#until(':'));
      while (this.take(':')) if (this.text[this.#at] !== ':') this.type();
    }
    return names;
  }

  take(mark: string): boolean {
    const found = this.text[this.#at] === mark;
    if (found) this.#at++;
    return found;
  }

  #classType(): GenericType {
    const parts: string[] = [];
    let typeArguments: GenericType[] | undefined;
    do {
      parts.push(this.#until('<.;'));
      typeArguments = this.take('<') ? this.typesUntil('>') : undefined;
    } while (this.take('.'));
    this.take(';');
    const name = parts.join('$').replaceAll('/', '.');
    return typeArguments ? { name, arguments: typeArguments } : { name };
  }

  #until(marks: string): string {
    const start = this.#at;
    while (!marks.includes(this.text.charAt(this.#at))) this.#at++;
    return this.text.slice(start, this.#at);
  }
}
