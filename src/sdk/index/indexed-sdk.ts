import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import type { ApiClass, ApiField, ApiMethod, ApiPermission, Sdk } from '../api.js';
import type { Release } from '../releases.js';
import { INDEX_FILES, type Catalog } from './format.js';

/** The index in a folder. Only its catalog is read at once; a class is read when it is asked for. */
export class IndexedSdk implements Sdk {
  readonly permissions: ReadonlyMap<string, ApiPermission>;
  readonly systemServices: ReadonlySet<string>;
  readonly #catalog: Catalog;
  readonly #positions: Map<string, number>;
  readonly #decoded: ApiClass[] = [];
  #suppliers?: Record<string, number[]>;
  #takers?: Record<string, number[]>;

  constructor(
    readonly release: Release,
    private readonly folder: string,
  ) {
    this.#catalog = this.#readJson(INDEX_FILES.catalog);
    this.#positions = new Map(this.#catalog.classNames.map((name, position) => [name, position]));
    this.permissions = new Map(this.#catalog.permissions.map((one) => [one.name, one]));
    this.systemServices = new Set(this.#catalog.systemServices);
  }

  findClass(name: string): ApiClass | undefined {
    const position = this.#positions.get(name);
    return position === undefined ? undefined : this.#classAt(position);
  }

  classNames(): readonly string[] {
    return this.#catalog.classNames;
  }

  findMethods(className: string, name: string): ApiMethod[] {
    const overloads = new Map<string, ApiMethod>();
    for (const type of this.ancestry(className)) {
      for (const method of type.methods) {
        if (method.name !== name || (type.name !== className && !isInherited(method, type)))
          continue;
        const key = method.parameters.map((parameter) => parameter.type).join();
        const nearer = overloads.get(key);
        // An override of a public method is public, whatever it is marked with.
        if (!nearer || (nearer.hidden && !method.hidden)) overloads.set(key, method);
      }
    }
    return [...overloads.values()];
  }

  findField(className: string, name: string): ApiField | undefined {
    return this.ancestry(className)
      .flatMap((type) => type.fields)
      .find((field) => field.name === name);
  }

  ancestry(className: string): ApiClass[] {
    const found = new Set<ApiClass>();
    for (let type = this.findClass(className); type; type = this.findClass(type.superclass ?? '')) {
      found.add(type);
    }
    for (const type of found) {
      for (const parent of type.interfaces.flatMap((name) => this.findClass(name) ?? [])) {
        found.add(parent);
      }
    }
    return [...found];
  }

  findSuppliers(type: string): ApiClass[] {
    this.#suppliers ??= this.#readJson<Record<string, number[]>>(INDEX_FILES.suppliers);
    return (this.#suppliers[type] ?? []).map((position) => this.#classAt(position));
  }

  findTakers(type: string): ApiClass[] {
    this.#takers ??= this.#readJson<Record<string, number[]>>(INDEX_FILES.takers);
    return (this.#takers[type] ?? []).map((position) => this.#classAt(position));
  }

  #classAt(position: number): ApiClass {
    return (this.#decoded[position] ??= this.#readClassAt(position));
  }

  #readClassAt(position: number): ApiClass {
    const start = this.#catalog.offsets[position]!;
    const line = Buffer.alloc(this.#catalog.offsets[position + 1]! - start);
    const file = openSync(join(this.folder, INDEX_FILES.classes), 'r');
    try {
      readSync(file, line, { position: start });
    } finally {
      closeSync(file);
    }
    return JSON.parse(line.toString()) as ApiClass;
  }

  #readJson<T>(name: string): T {
    return JSON.parse(readFileSync(join(this.folder, name), 'utf8')) as T;
  }
}

function isInherited(method: ApiMethod, declarer: ApiClass): boolean {
  return method.name !== '<init>' && !(method.isStatic && declarer.kind === 'interface');
}
