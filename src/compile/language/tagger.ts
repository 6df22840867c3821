import nlp from 'compromise/two';

/** What compromise makes of a sentence. */
export interface Tagged {
  /** Dictionary forms, tokens and commas. */
  words: string;
  /** The verb and object of an opening "To …". */
  purpose?: string;
  /** A question, or in the past tense, which its dictionary forms no longer show. */
  isMoot?: boolean;
}

interface Term {
  text: string;
  normal: string;
  post: string;
  root?: string;
  implicit?: string;
}

/** Where compromise gives no dictionary form, or one that loses the word's meaning. */
const DICTIONARY_FORMS = new Map([
  ['is', 'be'],
  ['are', 'be'],
  ['does', 'do'],
  ['has', 'have'],
  ['previously', 'previously'],
  ['longer', 'longer'],
  ['following', 'following'],
]);
const TOKENS = /\b(API|FIELD|CLASS|PERMISSION|ATTRIBUTE|EXCEPTION|LITERAL|VERSION|CODE)(\d+)\b/g;
const TOKEN = new RegExp(`^${TOKENS.source}$`);
const MOOT =
  /\?\s*$|\bAPI\d+(?: method)? (?:\w+ly |once )?(?:threw|(?:required|needed|returned)(?! by| to| from| in| for))\b/;
/** Tagging takes most of the time, and a paragraph comes again in each part and on other pages. */
const tagged = new Map<string, Tagged[]>();
const REMEMBERED = 5000;

/** The sentences of a paragraph whose names are tokens. */
export function tag(paragraph: string): Tagged[] {
  const numbers: string[] = [];
  const renumbered = paragraph.replace(
    TOKENS,
    (_, kind: string, number: string) => kind + String(numbers.push(number) - 1),
  );
  if (tagged.size > REMEMBERED) tagged.clear();
  const sentences = tagged.get(renumbered) ?? tagAfresh(renumbered);
  tagged.set(renumbered, sentences);
  const restore = (_: string, kind: string, index: string): string => kind + numbers[Number(index)];
  return sentences.map(({ words, ...rest }) => ({
    words: words.replace(TOKENS, restore),
    ...rest,
  }));
}

function tagAfresh(paragraph: string): Tagged[] {
  if (!paragraph.trim()) return [];
  if (TOKEN.test(paragraph.trim())) return [{ words: paragraph.trim() }];
  const document = nlp(paragraph);
  document.compute('root');
  return (document.docs as Term[][]).map((terms, index) => {
    const words = terms
      .map(wordOf)
      .filter(Boolean)
      .join(' ')
      .replace(/ :$/, '')
      .replaceAll(' :', ' ,');
    if (MOOT.test(terms.map(({ text, post }) => text + post).join('')))
      return { words, isMoot: true };
    if (!/^to .*\bAPI\d/.test(words)) return { words };
    const opening = document.eq(index).splitAfter('@hasComma').first();
    const phrase = opening.match('^to #Verb #Determiner? #Hyphenated* #Adjective? #Noun+');
    return {
      words,
      purpose: phrase.not('(^to|#Determiner|#Hyphenated)').text('root') || undefined,
    };
  });
}

function wordOf({ text, normal, post, root, implicit }: Term): string {
  const form = TOKEN.test(text) ? text : (root ?? implicit ?? normal);
  const word = DICTIONARY_FORMS.get(normal) ?? DICTIONARY_FORMS.get(form) ?? form;
  if (post.includes(':')) return `${word} :`;
  return /[,;]/.test(post) ? `${word} ,` : word;
}
