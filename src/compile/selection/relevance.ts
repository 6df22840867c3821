import { knownApis } from '../../sdk/known-apis.js';
import { proseOf } from '../page/document.js';
import { contentOf, type Section } from '../sections.js';

/** Whether a section is a privacy change, and why. */
export interface Relevance {
  isSelected: boolean;
  reason: string;
}

/** Where a section stands. */
export interface Place {
  /** The headings above it, from the page's own down. */
  topics: string[];
  isPrivacyPage: boolean;
}

// The keywords and exclusions start from DopCheck's (Yan et al., FSE 2024, section 3.1.1).
const KEYWORD =
  /\b(privacy|personal (?:data|information)|personally identifiable|PII|protects? (?:the )?users?|data protection|permission management|user tracking|fingerprinting|redact\w+|(?:sensitive|private) (?:user )?(?:data|information|content)|(?:device|unique|hardware|persistent|permanent|resettable|advertising) (?:identifiers?|IDs?))\b/i;
const EXCLUDED = /\b(security improvements?|vulnerability fix(?:es)?|system maintenance)\b/i;
const PRIVACY_TOPIC = /\bprivacy\b|\bidentifiers\b|^permissions$/i;
const SECURITY_TOPIC = /\bsecurity\b/i;

/** Not a file's mode. */
const PERMISSION = String.raw`(?<!\b(?:execute|write|file) )\b(?:permissions?|consent)\b`;
const NAMES_PERMISSION = new RegExp(PERMISSION, 'i');
const GATE = new RegExp(
  String.raw`\b(?:must|needs?|requires?|required|requirement|enforces?|without|denie[sd]|grant(?:s|ed)?|revoke[sd]?|declares?|holds?)\b(?:[^.\n]|\.\w){0,100}${PERMISSION}|${PERMISSION} (?:is|are) (?:now )?(?:required|needed|denied)`,
  'i',
);
const { personalData, securityAlone } = knownApis().words;
const DATA = String.raw`\b(?:${personalData.join('|')})\b`;
const LIMIT = String.raw`\b(?:restrict\w*|limit(?:s|ed)?|no longer|cannot|can't|not allowed|prevents?|den(?:y|ies|ied)|approximations?|can only|only(?= (?:[\w-]+ ){1,5}can\b))\b`;
const WITHHOLDS = new RegExp(`${LIMIT}[^.\\n]{0,60}(${DATA})|(${DATA})[^.\\n]{0,40}${LIMIT}`, 'i');
const NAMES_DATA = new RegExp(DATA, 'i');
const GUARDS = new RegExp(`${LIMIT}|access|change|detect|random|protect|picker`, 'i');
const CRYPTOGRAPHY = new RegExp(String.raw`\b(?:${securityAlone.join('|')})\b`, 'i');
/** What makes a matter of security one of privacy too: one app's reach into another's affairs. */
const EXPOSURE =
  /\b(exported|(?:other|another) app(?:'s|s'?)? (?:data|files)|shar\w+ (?:\w+ ){0,3}(?:data|user ID)|activit(?:y|ies) (?:launch\w*|from the background)|user data|user accounts|OTPs?|one-time pass\w+|URI (?:grants?|permissions?)|cross.profile|work profile|malicious apps? (?:\w+ ){0,6}intents?|(?:multiple|between|across) apps)\b/i;
/** A rule that keeps an app to its own things. */
const CONFINES =
  /\b(?:can (?:\w+ )?only (?:\w+ ){0,5}(?:its|their|your) own|(?:cannot|can't|no longer|has no effect on) (?:\w+ ){0,3}(?:another|other) apps?'|(?:hidden|concealed|invisible|(?:not|no longer) visible) (?:from|to) other apps|other apps (?:cannot|can't|can no longer) (?:see|read|learn|observe|detect)|(?:cannot|can't|no longer) (?:see|read|learn|list|query|discover|detect) (?:\w+ ){0,3}(?:another|other) apps?\b)/i;

/** Judges a section by its own words, then by the headings above it. */
export function judgeRelevance(section: Section, { topics, isPrivacyPage }: Place): Relevance {
  const take = (reason: string): Relevance => ({ isSelected: true, reason });
  const leave = (reason: string): Relevance => ({ isSelected: false, reason });
  const { heading } = section;
  if (!proseOf(contentOf(section))) return leave('it has no text');
  const excluded = EXCLUDED.exec(heading);
  if (excluded) return leave(`its heading says "${excluded[0]}"`);

  const text = `${heading}\n${proseOf(section.blocks)}`;
  const keyword = KEYWORD.exec(text);
  if (keyword) return take(`it says "${keyword[0]}"`);
  if (GATE.test(text)) return take('it puts something behind a permission or consent');
  const subject =
    NAMES_PERMISSION.exec(heading) ?? (GUARDS.test(heading) && NAMES_DATA.exec(heading));
  if (subject) return take(`its heading says "${subject[0]}"`);
  const withheld = WITHHOLDS.exec(text)?.slice(1).find(Boolean);
  if (withheld) return take(`it limits access to "${withheld}"`);
  if (CONFINES.test(text)) return take("it keeps an app out of other apps' affairs");

  const topic = topics.findLast((one) => PRIVACY_TOPIC.test(one) || SECURITY_TOPIC.test(one));
  if (!topic && isPrivacyPage) return take('its page is about privacy');
  if (!topic) return leave('it has no privacy keyword, and asks for no permission or consent');
  const isSecurity = PRIVACY_TOPIC.test(topic)
    ? SECURITY_TOPIC.test(topic) && CRYPTOGRAPHY.test(text)
    : CRYPTOGRAPHY.test(text) || !EXPOSURE.test(text);
  return isSecurity ? leave('it is about security alone') : take(`it is under "${topic}"`);
}
