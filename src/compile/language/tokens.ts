import type { Sdk } from '../../sdk/api.js';
import {
  collapseSpaces,
  flatten,
  passagesOf,
  proseOf,
  type Block,
  type Span,
} from '../page/document.js';
import type { Mention, Scope } from './mention.js';
import { recognise, recogniseTarget, referenceOf } from './mentions.js';
import { findCalledPermissions } from './permissions.js';
import { findClassByName } from './references.js';
import { replaceVersions } from './versions.js';

const PLAIN_CLASS = String.raw`[A-Z]\w*[a-z]\w*(?:\.[A-Z]\w*[a-z]\w*)*`;
const PARAMETERS = String.raw`\([\w ,.<>[\]]*\)`;
/** Names that pages sometimes leave in plain type. */
const PLAIN_NAME = new RegExp(
  [
    String.raw`(?<![A-Z_])[A-Z]+(?:_[A-Z]+)+`,
    String.raw`\b(?:[A-Z][a-z]+)+Exception(?=s?\b)`,
    String.raw`\b${PLAIN_CLASS}[.#][A-Z][A-Z_]+\b`,
    String.raw`\b(?:android(?:\.[a-z]\w*)+\.)?${PLAIN_CLASS}(?:#[a-z]\w+(?:${PARAMETERS})?|\.[a-z]\w+${PARAMETERS})`,
    String.raw`\b(?:android:\w+|(?:target|compile|min|max)SdkVersion)`,
  ].join('|'),
  'g',
);
const PLAIN_VALUE =
  /(?<=\breturns? )(null|true|false|-?\d+)(?=[.,;]|$| (?:if|when|or|for|instead|in|unless)\b)|\bnull(?= (?:result|value)\b)/g;
const NOWHERE = { before: '', after: '' };

/** What a section as a whole tells about its unlinked names. */
export function scopeOf(blocks: Block[], sdk: Sdk): Scope {
  const passages = passagesOf(blocks);
  // A heading that is a class's name says whose methods follow.
  const headings = blocks.flatMap((block) =>
    block.kind === 'heading' && /^\w+[a-z][A-Z]\w+$/.test(block.text)
      ? { text: block.text, isCode: true }
      : [],
  );
  let suggested: string[] | undefined;
  return {
    sdk,
    references: [...passages.flat(), ...headings].flatMap((span) => referenceOf(span, sdk) ?? []),
    suggested: () => (suggested ??= suggestClasses(blocks, sdk)),
    permissions: findCalledPermissions(passages),
  };
}

/**
 * Puts a token in the place of each name, since the tagger would trip over dots and brackets, and
 * adds what it stands for to `mentions`. `linked` is what the links in ordinary words point at.
 */
export function tokenise(
  spans: Span[],
  scope: Scope,
  mentions: Mention[],
): { text: string; linked: Mention[] } {
  const token = (mention: Mention): string => ` ${mention.kind}${mentions.push(mention) - 1} `;
  const linked: Mention[] = [];
  const pieces = spans.map((span, index) => {
    const around = { before: spans[index - 1]?.text ?? '', after: spans[index + 1]?.text ?? '' };
    const mention = recognise(span, around, scope);
    if (mention) return token(mention);
    const target = recogniseTarget(span, scope);
    if (target) linked.push(target);
    return span.text.replace(PLAIN_NAME, (text) => {
      const plain = recognise({ text, isCode: true }, NOWHERE, scope);
      return plain && plain.kind !== 'CODE' ? token(plain) : text;
    });
  });
  mentions.push(...linked);
  const text = replaceVersions(collapseSpaces(pieces.join('')), (version) =>
    token({ kind: 'VERSION', names: [version] }),
  )
    .replace(PLAIN_VALUE, (value) => token({ kind: 'LITERAL', names: [value] }))
    .replace(/\bsecurity exceptions?\b/g, () =>
      token({ kind: 'EXCEPTION', names: ['java.lang.SecurityException'] }),
    );
  return { text: collapseSpaces(text.replaceAll('—', ' ')).replace(/ (?=[.,:;)])/g, ''), linked };
}

/** "In the activity's `onStart()`" suggests `Activity`. */
function suggestClasses(blocks: Block[], sdk: Sdk): string[] {
  const samples = flatten(blocks).flatMap((block) => (block.kind === 'code' ? block.text : []));
  const inSamples = samples.join('\n').match(/\b[A-Z][a-z]\w+(?:\.[A-Z][a-z]\w+)*/g) ?? [];
  const words = (proseOf(blocks).match(/\b[A-Za-z]{5,}\b/g) ?? []).map(
    (word) => word.charAt(0).toUpperCase() + word.slice(1),
  );
  return [...new Set([...words, ...inSamples])]
    .flatMap((name) => findClassByName(sdk, name) ?? [])
    .filter((name) => name.startsWith('android.'));
}
