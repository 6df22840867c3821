import {
  CST,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  Lexer,
  Parser,
  type Document,
  type YAMLMap,
} from 'yaml';

const LIMIT_TOKENS = 200_000;
const LIMIT_DEPTH = 100;
const LIMIT_ANCHORS_AND_ALIASES = 10_000;
const LIMIT_ALIASED_KIB = 512;
const NOT_COUNTED = new Set(['space', 'newline', 'comment', 'scalar']);

/** Ends the reading, with a fault at this offset. */
export type Refuse = (offset: number, message: string) => never;

/** Runs before the parser, whose time and memory a small file can make very large. */
export function checkSize(text: string, refuse: Refuse): void {
  const parser = new Parser();
  let tokens = 0;
  let links = 0;
  for (const lexeme of new Lexer().lex(text)) {
    const { offset } = parser;
    const type = CST.tokenType(lexeme) ?? '';
    if (!NOT_COUNTED.has(type) && ++tokens > LIMIT_TOKENS) {
      refuse(offset, `This is over the limit of ${LIMIT_TOKENS} YAML tokens. Split the file.`);
    }
    if ((type === 'anchor' || type === 'alias') && ++links > LIMIT_ANCHORS_AND_ALIASES) {
      const limit = `${LIMIT_ANCHORS_AND_ALIASES} anchors and aliases`;
      refuse(offset, `This is over the limit of ${limit}. Split the file.`);
    }
    Array.from(parser.next(lexeme));
    if (parser.stack.length > LIMIT_DEPTH) {
      refuse(offset, `This is nested over ${LIMIT_DEPTH} deep. Look for a bracket left open.`);
    }
  }
}

/** The parser's own checks of these miss merge keys and cycles, and take quadratic time. */
export function checkAliasesAndKeys(document: Document.Parsed, refuse: Refuse): void {
  const lengths = new Map<string, number>();
  let added = 0;
  const walk = (node: unknown): void => {
    if (isPair(node)) [node.key, node.value].forEach(walk);
    if (!isNode(node)) return;
    const [start = 0, end = 0] = node.range ?? [];
    if (isAlias(node)) {
      const fault = faultOf(node.source, lengths.get(node.source));
      if (fault) refuse(start, fault);
      added += lengths.get(node.source)!;
      if (added <= LIMIT_ALIASED_KIB * 1024) return;
      const limit = `${LIMIT_ALIASED_KIB} KiB`;
      refuse(start, `Its aliases stand for over ${limit} of text. Use fewer, or split the file.`);
    }
    if (isMap(node)) checkKeys(node, refuse);
    const before = added;
    if (node.anchor) lengths.set(node.anchor, Infinity);
    if (isCollection(node)) node.items.forEach(walk);
    if (node.anchor) lengths.set(node.anchor, end - start + added - before);
  };
  walk(document.contents);
}

function faultOf(alias: string, length: number | undefined): string | undefined {
  if (length === Infinity) return `The alias *${alias} is inside its own anchor. Remove it.`;
  if (length !== undefined) return undefined;
  return `No anchor &${alias} comes before this alias. If it is text, put it in quotes.`;
}

function checkKeys(map: YAMLMap, refuse: Refuse): void {
  const seen = new Set<unknown>();
  for (const { key } of map.items) {
    if (!isScalar(key)) continue;
    // Each merge key has a symbol of its own.
    const name = typeof key.value === 'symbol' ? key.value : String(key.value);
    if (seen.has(name)) {
      refuse(key.range?.[0] ?? 0, `The key "${String(name)}" appears twice. Keep one.`);
    }
    seen.add(name);
  }
}
