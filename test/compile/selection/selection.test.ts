import { expect, test } from 'vitest';
import { readMarkdown } from '../../../src/compile/page/markdown.js';
import { splitSections } from '../../../src/compile/sections.js';
import { selectSections } from '../../../src/compile/selection/selection.js';

function decide(...lines) {
  const decisions = selectSections(splitSections(readMarkdown(lines.join('\n\n'))));
  return decisions
    .filter(({ reason }) => !reason.includes('groups'))
    .map(({ section, isSelected, reason }) => [section.heading, isSelected, reason]);
}

test('takes a section for its keyword, its permission or its topic', () => {
  expect(
    decide(
      ...['## Radio', '### Tags', 'Device identifiers are random.'],
      ...['### Scans', 'You must hold a permission.', '### Speed', 'Scans are faster.'],
      ...['## Privacy', '### Badges', 'Badges are hidden.'],
    ),
  ).toEqual([
    ['Tags', true, 'it says "Device identifiers"'],
    ['Scans', true, 'it puts something behind a permission or consent'],
    ['Speed', false, 'it has no privacy keyword, and asks for no permission or consent'],
    ['Badges', true, 'it is under "Privacy"'],
  ]);
});

test('leaves what is about security alone', () => {
  expect(
    decide(
      ...['## Security and privacy', '### Ciphers', 'A cipher is gone.'],
      ...['### Vulnerability fixes', 'They help privacy.', '### Lens', 'The camera has a switch.'],
    ),
  ).toEqual([
    ['Ciphers', false, 'it is about security alone'],
    ['Vulnerability fixes', false, 'its heading says "Vulnerability fixes"'],
    ['Lens', true, 'it is under "Security and privacy"'],
  ]);
});

test('a listed subsection or a bullet is a part of its change', () => {
  const page = [
    ...['## Badges', 'You need the `A` permission.', '### Details', 'For privacy.'],
    ...['#### Fine print', 'For privacy.', '### Test it', 'For privacy.', '## Privacy'],
    '- **Tags:** They are hidden.\n- `Card.ID` is gone.\n- [Lenses](/versions/13/lenses): See there.',
  ];
  const decisions = selectSections(splitSections(readMarkdown(page.join('\n\n'))));
  const taken = decisions.filter(({ isSelected }) => isSelected);
  expect(taken.map(({ section, parent }) => [section.heading, parent?.heading])).toEqual([
    ['Badges', undefined],
    ['Details', 'Badges'],
    ['Privacy', undefined],
    ['Tags', 'Privacy'],
    ['Privacy: ID', 'Privacy'],
  ]);
});

test('a page without sections is one change, unless it only sums up others', () => {
  expect(decide('# Badges', 'For privacy.', '## Additional resources', 'A video.')).toEqual([
    ['Badges', true, 'it says "privacy"'],
  ]);
  const rows = '| Privacy | [A change](/about/versions/13/a) |\n'.repeat(3);
  expect(decide('# All', `| Area | Name |\n|---|---|\n${rows}`)).toEqual([
    ['All', false, 'it only sums up other pages'],
  ]);
});

const taken = (url, ...lines) =>
  selectSections(splitSections(readMarkdown(lines.join('\n\n'))), url)
    .filter(({ isSelected }) => isSelected)
    .map(({ section, parent }) => [section.heading, parent?.heading]);

test('a guide is one change, and the sides of a change are none', () => {
  const guide = ['# Badges', 'They are new.', '## Impact', 'For privacy.', '## Errors', 'Consent.'];
  expect(taken('https://example.com/badges', ...guide, '## Scans', 'For privacy.')).toEqual([
    ['Badges', undefined],
    ['Scans', 'Badges'],
  ]);
  const list = ['## Radio', '### Tags', 'New.', '#### Affected apps', 'They need a permission.'];
  expect(taken('', ...list)).toEqual([['Tags', undefined]]);
});

test("takes a rule that keeps an app out of other apps' affairs, wherever it stands", () => {
  const page = ['## Core', '### Jobs', 'An app can cancel only its own jobs.'];
  expect(taken('', ...page)).toEqual([['Jobs', undefined]]);
});

test.each(['What you need to do', 'Frequently asked questions', 'Next steps', 'Impact on apps'])(
  '"%s" is no change',
  (heading) => {
    const page = ['## Privacy', '### Tags', 'New.', `### ${heading}`, 'You need a permission.'];
    expect(taken('', ...page)).toEqual([['Tags', undefined]]);
  },
);

test.each([
  "Other apps can't see what the user types.",
  'An app can no longer learn which other apps are installed.',
  'Drafts are hidden from other apps.',
])('takes what hides one app from another: %s', (text) => {
  expect(taken('', '## Core', '### Jobs', text)).toEqual([['Jobs', undefined]]);
});
