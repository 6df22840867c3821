import { namesIn, type Sentence } from './sentences.js';

export const API_GROUP = /API\d+(?:(?: (?:,|and|or|the|method))* API\d+)*/g;
/** The methods that a sentence leaves out of its rule. */
export const EXCLUDED_APIS = new RegExp(
  String.raw`(?:^|(?: ,)? )(?:except(?: for)?|other than|apart from|aside from|exclud\w+|but not|with the exception of) (?:the )?${API_GROUP.source}(?: method)?(?: ,)?`,
);

const POINTS_BACK =
  /\b(?:these|those|above|preceding|precede|aforementioned)(?: [a-z]+){0,2} (?:apis?|method|call)\b|\b(?:apis?|method|call) (?:(?:list|name|mention)\w* (?:above|early|earlier)|above|in (?:the )?(?:preced\w+|previous|above) (?:list|table))\b/;
const DESCRIBED = /\b(?:the|these|those) ([a-z]{4,})ed (?:apis?|method|call)\b/;
const SAYS_AFFECTED =
  /\baffect(?:ed)? (?:\w+ and )?(?:apis?|method)\b|^example include the following method\b/;
/** The lead of a list of methods that the change spares. */
const SPARES =
  /\b(?:not(?: be)? (?:affect|restrict|change|need|require)\w*|un(?:affect|restrict|change)\w*|exempt\w*|replacement|alternative|instead|(?:open|available) to (?:every|all|any)|(?:remain|stay|still) (?:be )?(?:open|available|work))\b/;
const BARE_API = /^API\d+$/;
const BEGINS_WITH_API = /^API\d+/;

/** The APIs in a list of bare names, if the section calls them the affected ones. */
export function findAffectedApis(sentences: Sentence[]): string[] {
  const announcing = sentences.filter(({ words }) => SAYS_AFFECTED.test(words));
  const listed = announcing.flatMap((one) =>
    one.items.length > 0 ? one.items : sentences.slice(sentences.indexOf(one)),
  );
  return apisIn(listed.filter((one) => BARE_API.test(one.words) && !isSpared(one)));
}

/** What "the restricted methods" or "these APIs" means after the sentences before it. */
export function findEarlierApis({ words, list }: Sentence, before: Sentence[]): string[] {
  const stem = DESCRIBED.exec(words)?.[1];
  const isDescribed = (one: Sentence): boolean =>
    one.list !== list && !isSpared(one) && new RegExp(`\\b${stem}`).test(one.lead?.words ?? '');
  const described = stem
    ? before.filter((one) => BARE_API.test(one.words) && isDescribed(one))
    : [];
  if (described.length > 0) return apisIn(described);
  if (!POINTS_BACK.test(words)) return [];
  const listed = before.reduce(lastListOf, []);
  return list === listed[0]?.list || listed.some(isSpared) ? [] : apisIn(listed);
}

export function apisIn(sentences: Sentence[]): string[] {
  return [...new Set(sentences.flatMap((sentence) => namesIn(sentence, 'API')))];
}

function isSpared({ lead }: Sentence): boolean {
  return SPARES.test(lead?.words ?? '');
}

/** The items of the latest list of methods, until the text turns to other methods. */
function lastListOf(listed: Sentence[], sentence: Sentence): Sentence[] {
  const { list, words } = sentence;
  const isSame = list !== undefined && list === listed[0]?.list;
  if (list && BEGINS_WITH_API.test(words)) {
    const item = { ...sentence, words: words.match(API_GROUP)![0] };
    return isSame ? [...listed, item] : [item];
  }
  const known = apisIn(listed);
  return isSame || namesIn(sentence, 'API').every((api) => known.includes(api)) ? listed : [];
}
