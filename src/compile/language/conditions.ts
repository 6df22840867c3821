import { ROLES, type Condition, type Role } from '../../model/spec/ontology.js';
import { namesIn, type Sentence } from './sentences.js';
import { levelOf } from './versions.js';

/** A sentence taken apart into what it claims, and when. */
export interface Clauses {
  main: string;
  /** One for each conditional clause, in order. */
  conditions: Condition[];
}

const CONJUNCTION =
  /(?<!\b(?:even|as|long))(?:^| )(?=(?:even (?:if|when|though)|as long as|if|when|whenever|unless|until|while|after|before|except|without|provided that)\b)/;
const TARGET =
  /\btarget(?:s|ing|ed)? (?:the |((?:(?:an? )?(?:version|sdk|api level) )?(?:(?:low|lower|early|earlier) than|below) ))?VERSION\d+/;
const RELEASE =
  /(\b(?:(?:start|begin)\w* (?:in|with|from)|as of|since) )?VERSION\d+( (?:introduce|add)\b)?/g;
const NEGATION = /\b(not|no|never|neither|without|lack|missing|deny|denied)\b/;
const HOLDING = /\b(have|has|hold|grant|granted|declare|declared|request|without|lack|missing)\b/;
/** A clause that only says that the app makes the call. */
const USE =
  /^(?:(?:you|it|they|(?:your|an|a|the) app) )?(?:try|attempt|call|invoke|use|need to (?:access|call|use))\b/;
const BEFORE_THE_CALL =
  /^before (?:you |it |they )?(?:call|invoke|use) (?:the )?API\d+(?: method)?$/;
const QUALIFIER =
  /\b(with|using|from|background|foreground|first|more|other|another|different|(?:CLASS|CODE|FIELD|LITERAL|ATTRIBUTE)\d+)\b/;
/** Words that narrow a main clause. */
const HEDGE =
  /\b(by default|scenario|situation|case|might|may|sometimes|usually|background|certain|some)\b/;
/** Words that share a claim out among the things named, or leave some of them out. */
export const APPORTIONS =
  /\b(?:(?<!\b(?:the|its|their) )respective(?:ly)?|(?:other than|apart from|aside from|exclud\w+|but not|with the exception of) (?:the )?(?:API|CODE|CLASS)\d+)\b/;
/** A limit on how often, under which the one call of a case succeeds. */
export const RATE_LIMIT =
  /\b(?:more than (?:once|twice|\w+ times?)|(?:once|twice|times?|calls?|requests?) (?:an?|per|every|each|in(?: an?| any)?) (?:[\w-]+ )?(?:second|minute|hour|day)s?|rate.limit\w*|throttl\w+|too (?:often|frequent\w*|many times?)|more (?:often|frequent\w*) than)\b/i;
/** Every trial is a new install, so its call is the first. */
const FIRST_CALL = / for the first time\b/;
const OTHER_APP = / (?:from|of) (?:a different|another|other) app\b/;
/** Where a main clause may say that it holds only on some devices, for some apps or at some times. */
const CIRCUMSTANCES = [
  /(?<=^|, )(?:on|in(?! order)|for|within|during|under) [^,]*(?= ,)/g,
  /(?<=(?:LITERAL|EXCEPTION|FIELD|PERMISSION)\d+(?: permission)? |empty \w+ )(?:on|in(?! order|[^,]* (?:manifest|file))|for|during) [^,]*?(?= to | ,|$)/g,
  /(?<=target VERSION\d+ )(?:and that|and|that) \w+(?: the| an?)? \w+/g,
];
/** The words that such a phrase can have and still be true of every case. */
const IDLE =
  /^(?:(?:VERSION|API|CLASS)\d+|,|an?|the|all|any|its|their|your|you|this|that|and|if|on|in|for|of|with|to|app|caller|device|run|target|start|begin|as|version|sdk|api|level|low|lower|than|below|call|invoke|use|one|method|addition|particular|general|example|privacy|security|reason)$/;

const ROLE_NAMES: Record<Role, RegExp> = {
  system: /\bsystem app\b/,
  'device-owner': /\bdevice (or profile )?owner\b|\bdevice policy controller\b/,
  'profile-owner': /\bprofile owner\b|\bdevice policy controller\b/,
  carrier: /\bcarrier (app|permission|privilege)/,
  keyboard: /\binput method editor\b|\bdefault ime\b/,
};

/** Splits off the conditional clauses. One that is not understood is marked, never dropped. */
export function splitClauses(sentence: Sentence, words: string): Clauses {
  const main: string[] = [];
  const conditions: Condition[] = [];
  let isInCondition = false;
  for (const part of words.split(/ ,(?: |$)/)) {
    if (isInCondition && main.length === 0 && /^(and|but|or) /.test(part)) {
      conditions.push(part.startsWith('or') ? { unread: true } : readClause(sentence, part));
      continue;
    }
    for (const clause of part.split(CONJUNCTION).filter(Boolean)) {
      isInCondition = clause.search(CONJUNCTION) === 0;
      if (!isInCondition) main.push(clause);
      else if (!clause.startsWith('even')) conditions.push(readClause(sentence, clause));
    }
  }
  const claim = main.join(' , ');
  return { main: claim, conditions: [readSubject(sentence, claim), ...conditions] };
}

/** All of the conditions at once. */
export function combine(...conditions: Condition[]): Condition {
  return conditions.reduce((all, one) => {
    const lacks = [...new Set([...(all.lacks ?? []), ...(one.lacks ?? [])])];
    // `holds` is a choice among permissions, so it cannot say that two must both be held.
    const isTooMuch = all.holds && one.holds;
    return {
      ...all,
      ...one,
      ...(lacks.length > 0 && { lacks }),
      ...(isTooMuch && { unread: true }),
    };
  }, {});
}

/** The opposite of a condition, for "otherwise" and "unless". */
export function negate(condition: Condition): Condition {
  const { minTargetSdk, maxTargetSdk, holds, lacks, roles } = condition;
  if (Object.keys(condition).length !== 1) return { unread: true };
  if (minTargetSdk) return { maxTargetSdk: minTargetSdk - 1 };
  if (maxTargetSdk) return { minTargetSdk: maxTargetSdk + 1 };
  if (holds) return { lacks: holds };
  if (lacks) return { holds: lacks };
  return roles ? {} : { unread: true };
}

/** The target SDK that the words speak of, if they do. */
export function readTarget(sentence: Sentence, words = sentence.words): Condition {
  const [phrase = '', below] = TARGET.exec(words) ?? [];
  const [version] = namesIn(sentence, 'VERSION', phrase);
  if (!version) return {};
  const level = levelOf(version);
  if (below) return { maxTargetSdk: level - 1 };
  return version.startsWith('<=') ? { maxTargetSdk: level } : { minTargetSdk: level };
}

/** Marks a sentence that is about other releases only. It may leave that to the one before it. */
export function readRelease(sentence: Sentence | undefined): Condition {
  if (!sentence) return {};
  const { words, apiLevel } = sentence;
  const phrases = [...words.replace(new RegExp(TARGET, 'g'), '').matchAll(RELEASE)];
  if (phrases.length === 0) return readRelease(sentence.previous);
  const isAboutThis = phrases.some(([phrase, since, introduces]) => {
    const [version = ''] = namesIn(sentence, 'VERSION', phrase);
    if (version.startsWith('<=')) return apiLevel <= levelOf(version);
    const isOpen = (since ?? introduces) !== undefined || version.startsWith('>=');
    return isOpen ? apiLevel >= levelOf(version) : apiLevel === levelOf(version);
  });
  return isAboutThis ? {} : { unread: true };
}

/** The names that the sentences have only where they speak of a release after the page's. */
export function namesOfLaterReleases(sentences: Sentence[]): Set<string> {
  const looksAhead = (one: Sentence | undefined): boolean =>
    one !== undefined &&
    (namesIn(one, 'VERSION').some((version) => levelOf(version) > one.apiLevel) ||
      looksAhead(one.previous));
  // A table's header speaks for its rows.
  const headerOf = ({ list }: Sentence): Sentence | undefined =>
    list?.kind === 'table' ? sentences.find((one) => one.list === list) : undefined;
  const [later, current] = [new Set<string>(), new Set<string>()];
  for (const one of sentences) {
    const names = [one, one.lead, one.label, headerOf(one)].some(looksAhead) ? later : current;
    [...namesIn(one, 'API'), ...namesIn(one, 'PERMISSION')].forEach((name) => names.add(name));
  }
  return new Set([...later].filter((name) => !current.has(name)));
}

/** Whether the words narrow a rule by nothing but versions. */
export function isIdle(words: string): boolean {
  return words.split(' ').every((word) => !word || IDLE.test(word));
}

export function readRoles(words: string): Role[] {
  return ROLES.filter((role) => ROLE_NAMES[role].test(words));
}

/** A main clause can hold a condition too: "apps that target …", "carrier apps". */
function readSubject(sentence: Sentence, main: string): Condition {
  const roles = readRoles(main);
  const isNarrowed = CIRCUMSTANCES.some((pattern) => !isIdle(main.match(pattern)?.join(' ') ?? ''));
  const isQualified = [HEDGE, APPORTIONS, RATE_LIMIT].some((pattern) => pattern.test(main));
  return {
    ...readTarget(sentence, main),
    ...(roles.length > 0 && { roles }),
    ...((isQualified || (isNarrowed && roles.length === 0)) && { unread: true }),
  };
}

function readClause(sentence: Sentence, clause: string): Condition {
  if (BEFORE_THE_CALL.test(clause)) return {};
  if (/^(until|while|after|before|except)\b/.test(clause)) return { unread: true };
  const body = clause.replace(/^(as long as|if|whenever|when|unless|provided that|and|but) /, '');
  const condition = combine(...body.split(/ (?:and|but) /).map((one) => readFact(sentence, one)));
  return clause.startsWith('unless') ? negate(condition) : condition;
}

function readFact(sentence: Sentence, words: string): Condition {
  const isNegated = NEGATION.test(words);
  const permissions = namesIn(sentence, 'PERMISSION', words);
  const roles = readRoles(words);
  if (permissions.length > 0 && HOLDING.test(words)) {
    return isNegated ? { lacks: permissions } : { holds: permissions };
  }
  if (TARGET.test(words)) {
    const target = readTarget(sentence, words);
    return isNegated ? negate(target) : target;
  }
  if (roles.length > 0) return isNegated ? {} : { roles };
  const use = words.replace(FIRST_CALL, '').replace(OTHER_APP, '');
  const isGiven = /\bruns? (on )?VERSION/.test(words) || (USE.test(use) && !QUALIFIER.test(use));
  if (!isGiven || isNegated) return { unread: true };
  return OTHER_APP.test(words) ? { otherApp: true } : {};
}
