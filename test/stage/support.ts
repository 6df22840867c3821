import { compilePages } from '../../src/compile/compile.js';
import { readMarkdown } from '../../src/compile/page/markdown.js';
import { loadPlatform } from '../../src/compile/platform.js';

/** A page of Android 13 with one section. */
export async function compiled(heading, text) {
  const platform = await loadPlatform(13);
  const page = readMarkdown(`## Privacy\n\n### ${heading}\n\n${text}`);
  const compilation = compilePages([page], platform);
  return { platform, compilation, source: compilation.sources[0], change: compilation.changes[0] };
}

/** A lab whose verdicts come from `judge(release, written)`, and whose weakening gives `way`. */
export function labOf(judge, way) {
  return {
    runs: () => true,
    run: async (release, written) => ({ verdict: judge(release, written), reason: 'as scripted' }),
    verify: async (_, cases) => cases.map(() => way),
  };
}
