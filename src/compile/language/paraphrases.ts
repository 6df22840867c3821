import { PERMISSIONS } from './claims.js';

const NAMED = String.raw`(?:the |a )?(?:new )?(${PERMISSIONS})(?: \w+(?= permission))?(?: permission)?`;
const HOLD = '(?:have|hold|declare|request|be grant|have be grant)';
const HOLDER = `app (?:that ${HOLD}|with) ${NAMED}`;
const AFTER_APP = String.raw`(?<=app |caller |caller of (?:the )?API\d+ |VERSION\d+ )`;
const SUBJECT = '(?:you|it|they|(?:your|the|an) app)';
const CALL = String.raw`((?:call|use|invoke|access) (?:the )?API\d+(?: method)?)`;

/** Other ways to say that a call needs a permission, each with the wording that the rules know. */
const DEMANDS: [string, string][] = [
  [
    `can (?:only |still )?((?:use|call|access) .*?) (?:as long as|only if|provided that) ${SUBJECT} (?:have|has|hold|declare)`,
    '$1 , it must hold',
  ],
  [
    String.raw`(API\d+(?: method)?) be (?:now )?(?:protect|guard|gate) (?:by|behind) ${NAMED}`,
    '$1 require $2',
  ],
  [
    String.raw`(API\d+(?: method)?) be (?:now )?(?:restrict|limit)(?:ed)? to ${HOLDER}`,
    '$1 require $2',
  ],
  [`only ${HOLDER} can ${CALL}`, 'app must hold $1 to $2'],
  [`after ${HOLD} ${NAMED} , ${SUBJECT} can ${CALL}`, 'app must hold $1 to $2'],
  [
    `can (?:not|no longer) ${CALL} (?:without|unless ${SUBJECT} ${HOLD}) ${NAMED}`,
    'must hold $2 to $1',
  ],
];

/** Conditions that stand inside a main clause, as clauses of their own. */
const CONDITIONS: [string, string][] = [
  [
    String.raw`${AFTER_APP}(?:that|who|which|and|but) (?:do not ${HOLD}|lack) ${NAMED}`,
    'if it lack $1 ,',
  ],
  [String.raw`${AFTER_APP}(?:(?:that|and) ${HOLD}|with) ${NAMED}`, 'if it hold $1 ,'],
  [`without ${NAMED}(?= (?:will |now )?(?:throw|result|return|cause|fail|receive|get))`, '$& ,'],
];
const OUTCOME = /\b(EXCEPTION|LITERAL)\d|\breturn\b/;

const compile = (rules: [string, string][]): [RegExp, string][] =>
  rules.map(([pattern, wording]) => [new RegExp(String.raw`\b${pattern}`), wording]);
const [FOR_ANY, FOR_OUTCOMES] = [compile(DEMANDS), compile([...DEMANDS, ...CONDITIONS])];

/** A sentence's words in the few forms that the rules for claims and conditions match. */
export function paraphrase(words: string): string {
  return (OUTCOME.test(words) ? FOR_OUTCOMES : FOR_ANY)
    .reduce((text, [pattern, wording]) => text.replace(pattern, wording), words)
    .replaceAll(' , ,', ' ,');
}
