import type { CaseResult, Results } from '../model/result/results.js';
import { fails, fullReasonOf, labelOf } from '../model/result/standing.js';
import { coverageOf, describeCoverage } from './coverage.js';
import { countStandings, countVerdicts, headlineOf, tallyTargets } from './tally.js';

/** GitHub drops a job summary of over 1 MiB. */
const MOST_ROWS = 100;
const LONGEST_CELL = 400;

/** For a CI page: the answer, the counts, and the cases that need a look. */
export function renderMarkdown(results: Results): string {
  const { cases, faults, notes } = results;
  const targets = tallyTargets(cases).map(({ target, kind, identity, cases: ran }) => [
    kind ? `${target} (${kind})` : target,
    identity.join('; '),
    [countVerdicts(ran), countStandings(ran)].filter(Boolean).join('; '),
  ]);
  const blocks = [
    `## ${headlineOf(results)}`,
    ...[...faults, ...notes].map((line) => `> ${text(line)}`),
    ...section('What fails the run', cases.filter(fails)),
    ...(targets.length > 0
      ? [
          '### What ran',
          text(describeCoverage(coverageOf(results))),
          table(['Target', 'Build', 'Cases'], targets),
        ]
      : []),
    ...section(
      'Known and fixed',
      cases.filter((result) => result.standing && !fails(result)),
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function section(title: string, cases: CaseResult[]): string[] {
  if (cases.length === 0) return [];
  const rows = cases
    .slice(0, MOST_ROWS)
    .map((one) => [labelOf(one), `${one.spec}: ${one.name}`, one.target, fullReasonOf(one)]);
  const more = cases.length - rows.length;
  return [
    `### ${title}`,
    table(['Verdict', 'Case', 'Target', 'Why'], rows),
    ...(more > 0 ? [`And ${more} more, in index.html.`] : []),
  ];
}

function table(header: string[], rows: string[][]): string {
  const lines = [header, header.map(() => '---'), ...rows.map((row) => row.map(text))];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** One line in which no sign is markup, a link or a mention. */
function text(raw: string): string {
  const line = raw.replace(/[\p{Cc}\s]+/gu, ' ').slice(0, LONGEST_CELL);
  return line.replace(/[!-'*+:<->@[-`{-~]/g, '\\$&');
}
