import { PERMISSIONS } from './claims.js';
import { namesIn, type Sentence } from './sentences.js';

const HOLD = '(?:have|hold|declare|request|acquire|use)';
/** Ways to say that a permission opens something, with no word such as "must". */
const PROVIDES = [
  String.raw`\b(?:introduce|add)(?: (?!ability|that|for|to)[a-z]+){0,5}(?: ,)? (${PERMISSIONS})`,
  String.raw`\bnew(?: [a-z]+){0,2}(?: ,)? (${PERMISSIONS})`,
  String.raw`(${PERMISSIONS})(?: \w+)? permission (?:allow|let|enable|grant (?:your|an) app|give)\b`,
  String.raw`\b(?:with|after ${HOLD}|by ${HOLD}|that ${HOLD}) the (${PERMISSIONS})(?: \w+)? permission(?: ,)?(?: \w+){0,2} can\b(?! no)`,
  String.raw`\bcan not\b.* (?:without|unless|until)(?: [a-z]+){1,6} (${PERMISSIONS})`,
  String.raw`\b(?:requirement to|make sure (?:that )?(?:your|the) app|you can) ${HOLD} (?:the )?(${PERMISSIONS})`,
  String.raw`\bin addition to the(?: \w+)? (${PERMISSIONS})`,
].map((pattern) => new RegExp(pattern));
const LEADS_TO_PERMISSIONS =
  /\b(?:have|hold|declare|request|grant|require|need)\b.* following(?: \w+){0,2} permission/;
const LEADS_TO_CONDITIONS =
  /\b(?:require|unless|ensure|must|only)\b.* following (?:condition|criteri|requirement)/;
const HOLDS = new RegExp(String.raw`\bapp(?: (?!not)\w+){0,6} ${HOLD} (?:the )?(${PERMISSIONS})`);
const AUTOMATIC = /\b(?:system|automatic)(?: \w+)? (?:add|grant)\b.*PERMISSION/;

/** The permissions that a sentence presents as the way to something, without demanding them. */
export function readProvision(sentence: Sentence): string[] {
  const { words, lead } = sentence;
  if (AUTOMATIC.test(words)) return [];
  const patterns = [
    ...PROVIDES,
    ...(LEADS_TO_CONDITIONS.test(lead?.words ?? '') ? [HOLDS] : []),
    ...(LEADS_TO_PERMISSIONS.test(lead?.words ?? '') ? [new RegExp(`^(${PERMISSIONS})`)] : []),
  ];
  const phrases = patterns.flatMap((pattern) => pattern.exec(words)?.[1] ?? []);
  return namesIn(sentence, 'PERMISSION', phrases.join(' '));
}
