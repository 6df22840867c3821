import type { Condition, Relationship } from '../../model/spec/ontology.js';
import { combine, isIdle, readRelease, readTarget } from './conditions.js';
import { namesIn, type Sentence } from './sentences.js';

const REFUSED =
  /\b(?:can (?:not|no longer) (?:be )?install|install(?:ation)? (?:will )?fail|fail to install)\b/;
const TARGET_BELOW = /\bwith an? (ATTRIBUTE\d+) (?:(?:lower|low|less) than|below) (\d+)/;
const COMPONENT = '(?:activity|service|(?:broadcast )?receiver)';
const OMISSION = new RegExp(
  String.raw`(${COMPONENT}(?:(?: ,| or)+ ${COMPONENT})*)( (?:that )?(?:use|have|declare|with)(?: an)? intent filter)?(?: and| but| that)? do not (?:have|declare|set|specify)(?: an| the| explicit| declare| value| for)* (ATTRIBUTE\d+)(?: attribute)?`,
);
const ASSIGNMENT = /\bset (?:the )?(ATTRIBUTE\d+)(?: attribute)? to (LITERAL\d+)/;

/** The apps that a section says cannot be installed, for their target SDK or their manifest. */
export function findInstallRefusals(sentences: Sentence[], scope: Condition): Relationship[] {
  return sentences.flatMap((sentence): Relationship[] => {
    const { words } = sentence;
    if (!REFUSED.test(words)) return [];
    const own = combine(readTarget(sentence), readTargetBelow(sentence), readOmission(sentence));
    if (!own.maxTargetSdk && !own.omits) return [];
    const rest = words.replace(REFUSED, '').replace(TARGET_BELOW, '').replace(OMISSION, '');
    const payload = combine(
      own.maxTargetSdk ? {} : scope,
      own,
      readRelease(sentence),
      isIdle(rest) && !sentence.lead ? {} : { unread: true },
    );
    const value = own.omits && findValue(own.omits, sentences);
    return [
      {
        kind: 'application-install',
        payload,
        validation: { installFails: true, ...(value && { mendedBy: value }) },
        ...(sentence.isNote && { aside: true }),
      },
    ];
  });
}

function readTargetBelow(sentence: Sentence): Condition {
  const [, token = '', level] = TARGET_BELOW.exec(sentence.words) ?? [];
  const isTarget = namesIn(sentence, 'ATTRIBUTE', token)[0]?.endsWith('targetSdkVersion');
  return isTarget ? { maxTargetSdk: Number(level) - 1 } : {};
}

function readOmission(sentence: Sentence): Condition {
  const [, kinds = '', filter, token = ''] = OMISSION.exec(sentence.words) ?? [];
  const [omits] = namesIn(sentence, 'ATTRIBUTE', token);
  if (!omits?.startsWith('android:')) return {};
  const components = kinds.match(/activity|service|receiver/g) ?? [];
  return { components, ...(filter && { hasFilter: true }), omits };
}

/** Pages give the special cases first, so the last value that one advises is the usual one. */
function findValue(attribute: string, sentences: Sentence[]): string | undefined {
  const values = sentences.flatMap((sentence) => {
    const [phrase = ''] = ASSIGNMENT.exec(sentence.words) ?? [];
    const isSame = namesIn(sentence, 'ATTRIBUTE', phrase).includes(attribute);
    return isSame ? namesIn(sentence, 'LITERAL', phrase) : [];
  });
  return values.at(-1);
}
