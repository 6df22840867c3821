import type { Position } from '../../common/errors.js';
import { readTextFile } from '../../files/text-file.js';
import type { WatchExpectation } from '../schema.js';
import { readWatchFile, type Watch } from '../watch-file.js';

/** One expectation, for one subject. */
export interface WatchCase extends WatchExpectation {
  name: string;
  subject: string;
  /** What results hold in place of an API: the system and the field. */
  call: string;
  position: Position;
}

/** The cases of a watch file. One that expects nothing is no test, so its faults fail no run. */
export async function readWatchCases(path: string): Promise<WatchCase[]> {
  try {
    return casesOf(await readWatchFile(path));
  } catch (error) {
    // The key may be the very thing that is misspelt.
    if (/^[^#\n]*\b(expect|sees\b)/im.test(await readTextFile(path, 2 ** 20))) throw error;
    return [];
  }
}

/** An expectation that names no subject holds for each. Names are unique: Vitest asks by name. */
export function casesOf(watch: Watch): WatchCase[] {
  const { data, subjects } = watch;
  const uses = new Map<string, number>();
  return (data.expect ?? []).flatMap((expectation, index) => {
    const concerned = expectation.subject ? [expectation.subject] : subjects;
    return concerned.map((subject) => {
      const given = expectation.name && expectation.name + (concerned[1] ? ` (${subject})` : '');
      const plain = given ?? nameOf(expectation, subject);
      const use = (uses.get(plain) ?? 0) + 1;
      uses.set(plain, use);
      const name = use > 1 ? `${plain} (${use})` : plain;
      const call = `${data.system}#${expectation.field}`;
      return { ...expectation, name, subject, call, position: watch.locate(['expect', index]) };
    });
  });
}

function nameOf({ observer, field, sees }: WatchExpectation, subject: string): string {
  const thing = `${subject}'s ${field}`;
  if (typeof sees === 'boolean') return `${observer} sees that ${thing} is ${sees}`;
  if (typeof sees === 'string') return `${observer} sees ${sees} of ${thing}`;
  if ('atMost' in sees) return `${observer} sees at most ${sees.atMost} of ${thing}`;
  return `${observer} sees as many of ${thing} as ${sees.asManyAs}`;
}
