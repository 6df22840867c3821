import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DigestKey } from '../src/watch/log/digest-key.js';
import { LOG_FORMAT, type Look } from '../src/watch/log/record.js';
import { FACEBOOK_CONNECTIONS } from '../src/watch/paper-fields.js';
import type { FieldView } from '../src/watch/view.js';

export const SUBJECTS = Array.from({ length: 516 }, (_, index) => `user${index}`);
const DAYS = 365;
/** The paper found 5,845 changes in about 18,700 runs, and 780 of them were major. */
const CHANGES_PER_RUN = 5845 / 18_700;
const MAJOR_SHARE = 780 / 5845;
/** As in its Listing 1, the rest of a subject's fields being empty or refused. */
const VISIBLE_FIELDS = 12;

/** Writes the same year in our format and in the paper's. */
export async function writeYear(
  ours: string,
  papers: string,
): Promise<{ megabytes: number; changes: number }> {
  const key = new DigestKey('the key of the benchmark');
  let seed = 1;
  const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const listOf = (count: number): FieldView =>
    count ? { outcome: 'visible', count, digest: key.digest(String(count)) } : { outcome: 'empty' };
  let bytes = 0;
  let changes = 0;
  for (const subject of SUBJECTS) {
    const views = Object.fromEntries(
      FACEBOOK_CONNECTIONS.map((field, index): [string, FieldView] => [
        field,
        index > 30 ? { outcome: 'denied' } : listOf(index < VISIBLE_FIELDS ? 25 : 0),
      ]),
    );
    const lines = { ours: '', papers: '' };
    for (let day = 1; day <= DAYS; day++) {
      if (day > 1 && random() < CHANGES_PER_RUN) {
        const field = FACEBOOK_CONNECTIONS[Math.floor(random() * VISIBLE_FIELDS)]!;
        const count = views[field]!.count ?? 0;
        views[field] = listOf(count > 0 && random() < MAJOR_SHARE / 2 ? 0 : count + 1);
        changes++;
      }
      const date = new Date(Date.UTC(2012, 0, day)).toISOString().slice(0, 10);
      const heading = { watchLog: LOG_FORMAT, at: `${date}T13:12:30.000-04:00`, subject } as const;
      const look: Look = { ...heading, system: 'facebook', observer: 'friend', key: key.id, views };
      lines.ours += `${JSON.stringify(look)}\n`;
      const pairs = Object.values(views).map(({ outcome, count }) =>
        count ? `[2, ${count}]` : outcome === 'empty' ? '[1, 0]' : '[0, nil]',
      );
      lines.papers += `${date} 13:12:30 -0400, ["${subject}", ${pairs.join(', ')}]\n`;
    }
    bytes += lines.ours.length;
    await writeFile(join(ours, `${subject}.jsonl`), lines.ours);
    await writeFile(join(papers, `${subject}.log`), lines.papers);
  }
  return { megabytes: bytes / 1e6, changes };
}
