import type { Condition } from '../../model/spec/ontology.js';
import { isIdle, readRoles, readTarget } from './conditions.js';
import type { Sentence } from './sentences.js';

const PAST =
  /\b(?:previously|(?:previous|earlier|early|older|old|prior) (?:version|release)|in the past|(?<!\bbe (?:\w+ )?)used to (?:be|throw|return|require|need|fail|get|have))\b|(?<!\bthe )\b(?:former|original|historical)(?:ly)?(?= ,| throw| return| require| need|$)/;
const DENIED =
  /(?:^|, )(?:none|neither|no (?:\w+ )?(?:app|caller|method|api|call))\b[^,]*\b(?:need|require|must|have to|throw|return|get|receive)\b|\b(?:need|require) (?:no|none|neither) |\b(?:not (?:true|the case|correct)|no longer (?:true|the case)|untrue|false|myth|misconception|not mean) that\b/;
const CONFINES =
  /^(?:however , |but |note that )?(?:this|that|it|these|the)(?: (?:new )?(?:rule|change|requirement|restriction|behavior|check|limit))? (?:only (?:apply|affect|hold|matter|happen|concern)|(?:apply|affect|hold|matter|happen|concern|be (?:true|enforce\w*|the case)) (?:only|exclusive\w*|sole\w*)|be (?:limit|restrict|confine|specific)\w*(?= to))\b(.*)/;

/** Whether a sentence says what is so now, and does not ask it, deny it or recall it. */
export function isAsserted({ words, isMoot }: Sentence): boolean {
  return !isMoot && !PAST.test(words) && !DENIED.test(words);
}

/** What a later "This applies only to …" adds to a sentence of its paragraph, or of the one before. */
export function readConfinement(sentence: Sentence, sentences: Sentence[]): Condition {
  const later = sentences.slice(sentences.indexOf(sentence) + 1);
  const end = later.findIndex(({ previous }) => !previous);
  for (const one of end < 0 ? later : later.slice(0, end + 1)) {
    const rest = CONFINES.exec(one.words)?.[1];
    const isOtherItem = !one.previous && one.list;
    if (rest === undefined || isOtherItem) continue;
    const roles = readRoles(rest);
    if (roles.length > 0) return { roles };
    return isIdle(rest) ? readTarget(one, rest) : { unread: true };
  }
  return {};
}
