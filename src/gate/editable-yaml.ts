import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  parseDocument,
  visit,
  type Alias,
  type Document,
  type Node,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';

type Collection = YAMLMap | YAMLSeq;
type Path = (string | number)[];

/**
 * A person's YAML, changed in place. Comments, anchors and aliases stay. Only where a change would
 * also reach another place through an alias is that alias written out.
 */
export class EditableYaml {
  readonly #document: Document;

  constructor(text: string) {
    this.#document = parseDocument(text, { merge: true });
  }

  toString(): string {
    return this.#document.toString({ lineWidth: 0 });
  }

  /** The value at a path, with its aliases and merges resolved. */
  get<T>(path: Path): T | undefined {
    const resolve = (node: unknown): unknown =>
      isAlias(node) ? node.resolve(this.#document) : node;
    let node = resolve(this.#document.contents);
    for (const [at, key] of path.entries()) {
      if (!isCollection(node) || !node.has(key)) {
        const plain = isNode(node) ? (node.toJS(this.#document) as unknown) : undefined;
        return path.slice(at).reduce((rest, step) => (Object(rest) as never)[step], plain) as T;
      }
      node = resolve(node.get(key, true));
    }
    return (isNode(node) ? node.toJS(this.#document) : node) as T;
  }

  /** Undefined removes the key or the item. */
  set(path: Path, value: unknown): void {
    if (JSON.stringify(this.get(path)) === JSON.stringify(value)) return;
    const key = path.at(-1)!;
    const parent = this.#own(path.slice(0, -1), typeof key === 'number');
    const old: unknown = parent.get(key, true);
    if (isNode(old)) this.#release(old, true);
    if (value === undefined) return this.#remove(parent, key);
    const { comment, commentBefore } = (old ?? {}) as Partial<Node>;
    parent.set(key, Object.assign(this.#document.createNode(value), { comment, commentBefore }));
    if (!old) parent.flow = false;
  }

  append(path: Path, item: unknown): void {
    const list = this.#own(path, true);
    list.flow = false;
    (list as YAMLSeq).add(this.#document.createNode(item));
  }

  /** The collection at a path, made if it is missing, and shared with no other place. */
  #own(path: Path, isList: boolean): Collection {
    return path.reduce((parent: Collection, key, at) => {
      const found: unknown = parent.get(key, true);
      if (isCollection(found)) return this.#release(found, false);
      const wantsList = at === path.length - 1 ? isList : typeof path[at + 1] === 'number';
      const made = isAlias(found)
        ? this.#copyOf(found)
        : this.#document.createNode(this.get(path.slice(0, at + 1)) ?? (wantsList ? [] : {}));
      parent.set(key, made);
      parent.flow &&= isAlias(found);
      return made as Collection;
    }, this.#document.contents as Collection);
  }

  /** A key that a merge brought in goes only once the merge is written out. */
  #remove(parent: Collection, key: string | number): void {
    parent.delete(key);
    if (!isMap(parent)) return;
    const merged = parent.toJS(this.#document) as Record<string, unknown>;
    if (!(key in merged)) return;
    parent.items = parent.items.filter((pair) => !(isScalar(pair.key) && pair.key.source === '<<'));
    for (const [name, value] of Object.entries(merged)) {
      if (name !== key && !parent.has(name)) parent.set(name, this.#document.createNode(value));
    }
  }

  /** Writes out the aliases of a node that is about to change, and of those in it if they go too. */
  #release<T extends Node>(node: T, withContent: boolean): T {
    const anchored = new Set<unknown>(!isAlias(node) && node.anchor ? [node] : []);
    if (withContent)
      visit(node, { Value: (_, inner) => void (inner.anchor && anchored.add(inner)) });
    if (anchored.size === 0) return node;
    visit(this.#document, {
      Alias: (_, alias) =>
        anchored.has(alias.resolve(this.#document)) ? this.#copyOf(alias) : undefined,
    });
    return node;
  }

  #copyOf(alias: Alias): Node {
    const copy = alias.resolve(this.#document)!.clone() as Node;
    visit(copy, { Value: (_, inner) => void delete inner.anchor });
    const { comment = copy.comment, commentBefore = copy.commentBefore } = alias;
    return Object.assign(copy, { comment, commentBefore });
  }
}
