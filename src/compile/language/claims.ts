import type { Validation } from '../../model/spec/ontology.js';
import { namesIn, type Sentence } from './sentences.js';

/** A return value that stands for any made-up one. */
export const PLACEHOLDER = 'placeholder data';

/** The effect of an install on a permission that it used to grant. */
export const DENIED_AT_INSTALL = 'deny by default';

export const PERMISSIONS = String.raw`PERMISSION\d+(?:(?: (?:,|or|and|the|permission))+ PERMISSION\d+)*`;
const DEMAND = String.raw`(?:\b(?:must|should|needs?|(?<!that )requires?|enforce|have to)|(?:^|, )(?:request|declare))`;
const NEEDS = new RegExp(
  String.raw`${DEMAND}(?: (?!instead of|rather than|in place of)[a-z']+){0,6}?(?: CODE\d+ , such as|(?<=permission) ,)? (${PERMISSIONS})`,
);
const NEEDS_LISTED = new RegExp(
  String.raw`${DEMAND}(?: \S+){0,7} following(?: \w+){0,2} permission`,
);
const IS_NEEDED = new RegExp(
  String.raw`(${PERMISSIONS})(?: \w+)?(?: permission)? be(?: not| no longer| now| also)? (?:require|need|necessary)`,
);
const NOT_NEEDED =
  /\b(?:not|no longer|never) (?:need|require|necessary|have to)|\b(?:must|should) not\b/;
const NEEDS_NONE = /\bnot (?:need|require) any(?: \w+)? permission\b/;
const INSTEAD = new RegExp(
  String.raw`\b(?:instead of|rather than|in place of)(?: [a-z]+){0,2} (${PERMISSIONS})`,
);
const NOT_AT_INSTALL =
  /\b(?:deny|denied|off) by default\b|\b(?:not|no longer)(?: be| being)? (?:pre ?grant|auto\w* grant|grant\w* (?:automatic|by default|at install|on install))|\b(?:not|no longer)(?: be)? (?:get|receive|give|grant|have|hold)\w*(?: (?:the|app|it|this))* PERMISSION\d+(?: permission)?(?: to(?: \w+){1,3}| any more| anymore)? (?:automatic|by default|(?:at|on|upon) install)|\b(?:not|no longer) automatic\w* (?:get|receive|give|have|hold)\b/;
const PARTIAL = /\b(return value|field|metadata|redact\w*|column)\b|\b(from|in|by) (the )?API\d/;

const VALUE = String.raw`(?:(?:an? |the )?(?:\w+ )?(?:value (?:of )?)?(?:LITERAL|FIELD)\d+|(?:an? )?(?:non.?null , )?empty \w+|(?:an? )?placeholder(?: \w+)?)`;
const GIVES = String.raw`(?:returns?(?: only| either)?|(?:produce|yield)(?: an?)?|(?:get|receive)(?=(?: \w+){1,3} from (?:the )?API)|FIELD\d+ be (?:always |now )?set to)`;
const RETURNS = new RegExp(String.raw`(?<!not |longer )\b${GIVES} (${VALUE}(?: or ${VALUE})*)`);
const THROWS = /\b(throw\w*|occur\w*|fail|result|generate|cause|raise|receive|get)\b/;
/** What does not happen, as in "returns null instead of throwing". */
const CONTRAST = /\b(?:instead of|rather than|as opposed to|in place of) [^,]*/g;
const DENIAL = /\b(not|no longer|never)\b/;
const WIDGET = '(toast|dialog|prompt|indicator|notification)';
const SHOWN = new RegExp(
  String.raw`\b(?:show|display|see)\w*(?: \w+){0,3} ${WIDGET}\b|\b${WIDGET}(?: \w+)? (?:appear|notif[yi])`,
);

const LIMITS: [RegExp, string][] = [
  [/\bfilter(?:ed)? (?:set|list|result)\b|\b(?:list|result) be filter/, 'filter result'],
  [/\bbe (?:now )?redact/, 'redact data'],
  [/\bnot (?:provide|receive|return) (?:\w+ )?(?:result|information)\b/, 'withhold data'],
  [/\b(?:system|platform) ignore\b|\b(?:have no effect|be ignore)\b/, 'ignore request'],
  [/\bcan (?:not|no longer) (?:call|invoke) (?:the )?API\d+(?: method)?$/, 'refuse call'],
];

/** The permissions that a main clause demands or waives. */
export function readDemand(sentence: Sentence, main: string): Validation | undefined {
  const phrase = (NEEDS.exec(main) ?? IS_NEEDED.exec(main))?.[1];
  const listed = NEEDS_LISTED.test(main) ? sentence.items : [];
  const permissions = phrase
    ? namesIn(sentence, 'PERMISSION', phrase)
    : listed.flatMap((item) => namesIn(item, 'PERMISSION'));
  if (permissions.length === 0) return NEEDS_NONE.test(main) ? { waives: [] } : undefined;
  if (NOT_NEEDED.test(main)) return { waives: permissions };
  const replaces = readReplaced(sentence, main);
  return {
    requires: [...new Set(permissions)],
    ...(replaces.length > 0 && { replaces }),
    ...(PARTIAL.test(main) && { partial: true }),
  };
}

/** The permissions in whose place the words ask for something else. */
export function readReplaced(sentence: Sentence, words: string): string[] {
  return namesIn(sentence, 'PERMISSION', INSTEAD.exec(words)?.[1] ?? '');
}

/** The permissions of which a sentence says that an install does not grant them. */
export function readDeniedAtInstall(sentence: Sentence, words = sentence.words): string[] {
  return NOT_AT_INSTALL.test(words) ? namesIn(sentence, 'PERMISSION', words).slice(0, 1) : [];
}

/** Whether a demand for several permissions is met by any one of them. */
export function isChoice(main: string): boolean {
  return /\b(either|any|one of|one or more)\b|PERMISSION\d+(?: permission)?(?: ,)? or\b/.test(main);
}

export function readException(sentence: Sentence, main: string): string | undefined {
  const claim = main.replace(CONTRAST, '');
  const [exception] = namesIn(sentence, 'EXCEPTION', claim);
  return THROWS.test(claim) && !DENIAL.test(main) ? exception : undefined;
}

/** The values that a main clause says are returned, of which one is. */
export function readReturns(sentence: Sentence, main: string): string[] {
  const values = RETURNS.exec(main.replace(CONTRAST, ''))?.[1]?.split(' or ') ?? [];
  return values.flatMap((value) => {
    if (value.includes('placeholder')) return PLACEHOLDER;
    const empty = /empty \w+/.exec(value)?.[0];
    if (empty) return /non.?null/.test(value) ? `non-null, ${empty}` : empty;
    return [...namesIn(sentence, 'LITERAL', value), ...namesIn(sentence, 'FIELD', value)];
  });
}

/** What the user is shown, how the system limits the app, or else what a call is for. */
export function readEffect(sentence: Sentence, main: string): string | undefined {
  const widget = SHOWN.exec(main)?.slice(1).find(Boolean);
  if (widget) return DENIAL.test(main) ? `show no ${widget}` : `show ${widget}`;
  const limit = LIMITS.find(([pattern]) => pattern.test(main))?.[1];
  if (limit) return limit;
  const isCalled = /, (?:call|use|invoke) (?:the )?API\d/.test(main);
  return isCalled ? sentence.purpose : undefined;
}
