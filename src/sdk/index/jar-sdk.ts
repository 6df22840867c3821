import type { ApiClass, ApiMethod } from '../api.js';
import { readClass } from '../class-file/read-class.js';
import type { Release } from '../releases.js';
import { callOf, parameterTypesOf } from '../resolve-call.js';
import { describeClass } from './describe-class.js';
import { IndexedSdk } from './indexed-sdk.js';
import { entryOf, type OpenJar } from './read-zip.js';

/**
 * The index as a case with a hidden call sees it: with every class of the release's jar and of the
 * user's own. A hidden class is as usable as a public one.
 */
export class JarSdk extends IndexedSdk {
  readonly #classes = new Map<string, ApiClass | undefined>();

  constructor(
    release: Release,
    folder: string,
    readonly stock: OpenJar,
    readonly ownJars: readonly OpenJar[],
  ) {
    super(release, folder);
  }

  override findClass(name: string): ApiClass | undefined {
    if (!this.#classes.has(name)) this.#classes.set(name, this.#find(name));
    return this.#classes.get(name);
  }

  /** The index lists no hidden supplier, and a hidden class often has its own `getInstance`. */
  override findSuppliers(type: string): ApiClass[] {
    const own = super.findClass(type)?.hidden !== undefined || !super.findClass(type);
    return [...super.findSuppliers(type), ...(own ? this.ancestry(type).slice(0, 1) : [])];
  }

  #find(name: string): ApiClass | undefined {
    const indexed = super.findClass(name);
    if (!indexed || indexed.hidden) {
      const type = this.#read(name, [...this.ownJars, this.stock]);
      return type && { ...type, hidden: undefined, methods: this.#namedByProxy(type) };
    }
    const known = new Set(indexed.methods.map(callOf));
    const added = (this.#read(name, this.ownJars)?.methods ?? [])
      .filter((method) => !known.has(callOf(method)))
      .map((method) => ({ ...method, hidden: 'only your build has it' }));
    return added.length > 0 ? { ...indexed, methods: [...indexed.methods, ...added] } : indexed;
  }

  /** An AIDL interface has no parameter names, and its proxy has them. */
  #namedByProxy({ name, kind, methods }: ApiClass): ApiMethod[] {
    const jars = [...this.ownJars, this.stock];
    const proxy = kind === 'interface' ? this.#read(`${name}$Stub$Proxy`, jars) : undefined;
    const keyOf = (method: ApiMethod): string => [method.name, ...parameterTypesOf(method)].join();
    return methods.map((method) => ({
      ...method,
      hidden: undefined,
      parameters:
        proxy?.methods.find((one) => keyOf(one) === keyOf(method))?.parameters ?? method.parameters,
    }));
  }

  #read(name: string, jars: readonly OpenJar[]): ApiClass | undefined {
    const path = entryOf(name);
    const content = jars.find(({ has }) => has(path))?.read(path);
    return content && describeClass(readClass(content));
  }
}
