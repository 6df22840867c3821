// Needs a model: DPC_MODEL, and OPENAI_BASE_URL or OPENAI_API_KEY.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { compilePages } from '../src/compile/compile.js';
import { loadPages } from '../src/compile/page/load.js';
import { loadPlatform } from '../src/compile/platform.js';
import { Chat } from '../src/generate/llm/chat.js';
import { modelOf, resolveSettings } from '../src/run/settings.js';
import { draftCases } from '../src/stage/draft/draft.js';
import { withLab } from '../src/stage/lab.js';
import { DOCS } from './compile-pages.js';

/** Short sections that the rules make no case of, and of which a shipped spec has one. */
const SECTIONS: [release: number, page: string, heading: string][] = [
  [10, 'privacy-changes', 'Limited access to clipboard data'],
  [10, 'privacy-changes', 'Restrictions on starting activities from the background'],
  [10, 'privacy-changes', 'Protection of USB device serial number'],
  [10, 'privacy-changes', 'Permission groups removed from UI'],
  [12, 'behavior-changes-12', 'Pending intents mutability'],
  [12, 'behavior-changes-12', 'Exact alarm permission'],
  [13, 'behavior-changes-all', 'Runtime permission for notifications'],
  [13, 'features', 'New permission to use exact alarms'],
  [14, 'behavior-changes-all', 'Apps can kill only their own background processes'],
  [
    14,
    'behavior-changes-14',
    'Runtime-registered broadcasts receivers must specify export behavior',
  ],
];

/** What a model's drafts yield on ten sections, without the host's own search. */
export async function run(): Promise<void> {
  const model = modelOf(resolveSettings({}, '.'));
  if (!model) return console.log('Skipped: DPC_MODEL is not set.');
  if (!existsSync(DOCS)) return console.log(`Skipped: Android's pages are not in ${DOCS}.`);
  const chat = new Chat(model);
  let yielding = 0;
  await withLab(async (lab) => {
    for (const [release, page, heading] of SECTIONS) {
      const platform = await loadPlatform(release);
      const pages = await loadPages([join(DOCS, `android${release}/${page}.md`)], release);
      const { sources } = compilePages(pages, platform);
      const source = sources.find(({ change }) => change.heading === heading)!;
      const { answers, attempts, fault } = await draftCases(source, platform, lab, chat);
      const outcomes = attempts.map(({ finding }) => finding.kind);
      if (outcomes.includes('proven')) yielding++;
      console.log(
        `Android ${release}, ${heading}: ${answers} answers; ${outcomes.join(', ') || 'no valid case'}`,
      );
      for (const one of source.change.cases) console.log(`  kept ${JSON.stringify(one)}`);
      if (fault) console.log(`  last fault: ${fault.split('\n')[0]}`);
    }
  });
  console.log(
    `${chat.model}: a proven case for ${yielding} of ${SECTIONS.length} sections, ${chat.tokensUsed} tokens`,
  );
}
