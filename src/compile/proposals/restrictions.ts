import type { Expectation } from '../../model/expect/expectation.js';
import { QUERIES } from '../cases/effects.js';
import { expectationOf } from '../cases/expectations.js';
import type { Source } from '../change.js';
import { isAsserted, readConfinement } from '../language/assertions.js';
import {
  readDeniedAtInstall,
  readException,
  readReplaced,
  readReturns,
} from '../language/claims.js';
import {
  APPORTIONS,
  RATE_LIMIT,
  readRelease,
  readTarget,
  splitClauses,
} from '../language/conditions.js';
import { EXCLUDED_APIS } from '../language/lists.js';
import { namesIn, readSentences, type Sentence } from '../language/sentences.js';
import { tag } from '../language/tagger.js';
import { levelOf } from '../language/versions.js';
import type { Platform } from '../platform.js';
import { blocksUnder, type Section } from '../sections.js';
import { ADVICE } from '../selection/selection.js';

/** A section's sentences on what its release does to ordinary apps, and its heading in their form. */
export interface Text {
  heading: string;
  sentences: Sentence[];
}

/**
 * A sentence that says that apps are refused something, read for its cues and not its grammar. That
 * is too loose to make a case of, until the host has shown that the case tests a change.
 */
export interface Restriction {
  sentence: Sentence;
  /** With those of the sentence that introduces its list. */
  words: string;
  expect: Expectation;
  /** It says outright that something is refused, and not just what an app must do. */
  refuses: boolean;
  /** It says that an app must state something. */
  demandsSetting: boolean;
  /** The permissions that it may be asking for. `unnamed` is "the proper permission". */
  asksFor: string[] | 'unnamed';
  /** The permissions that are no longer enough. */
  replaced: string[];
  isInBackground: boolean;
  isOfOtherApps: boolean;
  minTargetSdk?: number;
  /** It says that the rule begins with this release. */
  isDated: boolean;
}

const SETS_APART = /^(exempt|except|pre-?grant|disabl)|\bexemptions?\b/i;
const EXEMPTS =
  /\bexempt\b|\b(?:not|never|no longer)(?: be)? (?:need|require|necessary|apply|have to)|\bnot (?:be )?affect(?:ed)? (?:by|your|the app)|\bshould not\b|\brecommend|^(?:to )?learn more\b/;
const REFUSES =
  /\b(?:can not|no longer|not (?:be )?(?:allow|permit|able)\w*|unable|restrict\w*|prevent|block|deny|reject|refuse|filter|ignore|drop|hide|hidden|no effect|do nothing|fail|(?:return|get|receive|see) (?:only|no|nothing)|can (?:\w+ )?only|only (?:\w+ ){1,6}can)\b/;
const NOTHING = /^(null|false|-1)$|\b(empty|placeholder)\b/;
const DEMANDS = /\b(?:must|require\w*|need|have to|without|unless)\b/;
const STATES = /\b(?:specify|declare|include|state|indicate|provide|pass|set)\b/;
const OPENS = /\b(?:request|declare|hold|introduce|new|use the PERMISSION\d+)\b/;
const BACKGROUND =
  /\b(?:in|from|into) the background\b|\bbackground (?:location|access|activity|start|launch|app\b)|\b(?:have|in|with|lose) (?:input )?focus\b|\b(?:not|unless|only)\b.*\b(?:be visible|in the foreground\b(?! service))/;
const OTHER_APPS = /\b(?:another|other|different|its own|their own|your own) (?:\w+ )?app\b/;

export function readText({ section, topics, guide }: Source, platform: Platform): Text {
  const sentences = readSentences(blocksUnder(topics, withoutAsides(section)), platform).filter(
    (one) => isAsserted(one) && !readRelease(one).unread && !readRelease(one.label).unread,
  );
  const heading = [guide?.heading ?? '', section.heading]
    .flatMap((text) => tag(text.toLowerCase()).map(({ words }) => words))
    .join(' , ');
  return { heading, sentences: SETS_APART.test(section.heading) ? [] : sentences };
}

export function findRestrictions({ heading, sentences }: Text, { scope }: Source): Restriction[] {
  const firstTarget = sentences.map((one) => readTarget(one).minTargetSdk).find(Boolean);
  return sentences.flatMap((sentence): Restriction[] => {
    const { lead, apiLevel } = sentence;
    const words = lead ? `${lead.words} , ${sentence.words}` : sentence.words;
    const confined = readConfinement(sentence, sentences);
    const target = { ...(lead && readTarget(lead)), ...readTarget(sentence), ...confined };
    const isMisleading = [EXEMPTS, EXCLUDED_APIS, RATE_LIMIT].some((one) => one.test(words));
    if (isMisleading || target.maxTargetSdk || confined.unread || confined.roles) return [];
    const form = readForm(sentence);
    const refuses = form !== undefined || REFUSES.test(words);
    const demands = refuses || DEMANDS.test(words);
    const replaced = readReplaced(sentence, sentence.words);
    const named = namesIn(sentence, 'PERMISSION').filter((name) => !replaced.includes(name));
    const isUnnamed = demands && named.length === 0 && /\bpermission\b/.test(sentence.words);
    const asksFor = demands || OPENS.test(words) ? named : [];
    if (!demands && asksFor.length === 0) return [];
    return [
      {
        sentence,
        words,
        expect: form ?? { withheld: true },
        refuses,
        demandsSetting: demands && STATES.test(words),
        asksFor: isUnnamed ? 'unnamed' : asksFor,
        replaced,
        isInBackground: BACKGROUND.test(`${heading} , ${words}`),
        isOfOtherApps:
          OTHER_APPS.test(words) || namesIn(sentence, 'ATTRIBUTE').includes(`<${QUERIES.tag}>`),
        minTargetSdk: target.minTargetSdk ?? scope.minTargetSdk ?? firstTarget,
        isDated: namesIn(sentence, 'VERSION', words).some((one) => levelOf(one) === apiLevel),
      },
    ];
  });
}

/** The permissions that the section presents as new. */
export function findIntroduced({ heading, sentences }: Text): string[] {
  const isNew = /\b(?:introduce|add|new)\b(?: [a-z]+| ,){0,5} (?:PERMISSION\d|permission)/;
  const telling = sentences.filter(({ words }) => isNew.test(words));
  const first = isNew.test(heading) ? sentences.flatMap(permissionsOf).slice(0, 1) : [];
  return [...new Set([...telling.flatMap(permissionsOf), ...first])];
}

/** The permissions that the sentences call so, as in "these are runtime permissions". */
export function findCalled(sentences: Sentence[], kind: RegExp): string[] {
  return sentences
    .filter(({ words }) => kind.test(words))
    .flatMap((one) => {
      const named = permissionsOf(one);
      return named.length > 0 || !one.previous ? named : permissionsOf(one.previous);
    });
}

export function findDeniedAtInstall({ sentences }: Text): string[] {
  return sentences.flatMap((one) => readDeniedAtInstall(one));
}

/** The exception or the empty result that a sentence's main clause names. */
function readForm(sentence: Sentence): Expectation | undefined {
  const { main } = splitClauses(sentence, sentence.words);
  const throws = readException(sentence, main);
  const returns = readReturns(sentence, main);
  const isUnsure = APPORTIONS.test(main) || returns.length > 0;
  if (throws) return isUnsure ? { withheld: true } : expectationOf({ throws });
  const isRefusal =
    !APPORTIONS.test(main) && returns.length > 0 && returns.every((value) => NOTHING.test(value));
  return isRefusal ? expectationOf({ returns }) : undefined;
}

function permissionsOf(sentence: Sentence): string[] {
  return namesIn(sentence, 'PERMISSION');
}

function withoutAsides(section: Section): Section {
  const kept = section.subsections.filter(
    ({ heading }) => !ADVICE.test(heading) && !SETS_APART.test(heading),
  );
  return { ...section, subsections: kept.map(withoutAsides) };
}
