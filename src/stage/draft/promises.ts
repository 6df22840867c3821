import { RATE_LIMIT } from '../../compile/language/conditions.js';
import type { Expectation } from '../../model/expect/expectation.js';
import { simpleName } from '../../model/names/type-names.js';

const GIVES = String.raw`(?:throw|rais|return|get|receiv|caus|show|display|see|trigger|result\w* in|fail\w* with)\w*`;
const DENIED_BEFORE = new RegExp(
  String.raw`(?:\b(?:never|not|no|no longer|instead of|rather than|used to|without)|n['’]t)(?: ${GIVES})?(?: an?| the| any)? [\w.\`"]*$`,
  'i',
);
const DENIED_AFTER =
  /^\S* (?:(?:is|are|will) (?:never|not|no longer)|isn['’]t|aren['’]t|won['’]t) /;
const RECALLS = /\b(?:previously|formerly|threw|in the past)\b/i;
const PROMPT = /\b(?:prompt|dialog|consent|confirm|approv|asks? the user)/gi;
const NOT_INSTALLED =
  /(?:\bcannot|n['’]t|\bnot|\bno longer|\b(?:fail|block|refus|reject|prevent)\w*)(?: \w+){0,4} install|\binstall\w*(?: \w+){0,3} (?:fail|block|refus|reject)|\bINSTALL_\w*FAILED/i;

/** Why a section's text does not promise what a draft expects, if it does not. */
export function whyNotPromised(expect: Expectation, section: string): string | undefined {
  if (expect.installFails && !NOT_INSTALLED.test(section)) {
    return 'the section does not say that an install fails';
  }
  if (expect.prompts && !affirms(section, PROMPT)) {
    return 'the section does not say that the user is asked';
  }
  if (!expect.allowed && RATE_LIMIT.test(section)) {
    return 'the section limits how often a call is made, which one call cannot show';
  }
  const form = expect.throws ? simpleName(expect.throws) : expect.returns;
  if (form === undefined) return undefined;
  const advice = 'Use "withheld" where it names no form of refusal';
  if (!section.split(/[^\w:-]+/).includes(String(form))) {
    return `the section does not name ${form}. ${advice}`;
  }
  // Being one of the section's words, the form has no character that a pattern would misread.
  return affirms(section, new RegExp(String.raw`(?<![\w:-])${form}(?![\w:-])`, 'g'))
    ? undefined
    : `the section names ${form} only as what does not happen. ${advice}`;
}

function affirms(section: string, thing: RegExp): boolean {
  return section
    .split(/[.;] |\n/)
    .filter((clause) => !RECALLS.test(clause))
    .some((clause) =>
      [...clause.matchAll(thing)].some(
        ({ index }) =>
          !DENIED_BEFORE.test(clause.slice(0, index)) && !DENIED_AFTER.test(clause.slice(index)),
      ),
    );
}
