import { expect, test } from 'vitest';
import { renderSummary } from '../../src/report/summary.js';
import { conclude } from '../../src/report/conclude.js';
import { caseResult } from '../support/observations.js';
import { projectWith } from '../support/project.js';
import { reportOf, textsOf, useBrowser } from './browser.js';

const open = useBrowser();
const UNOBSERVABLE = (title) => `dpc: 1\ntitle: ${title}\nrelease: 13\nunobservable: no API\n`;

test('a run counts the cases that a filter left out, and not those that skipped', async () => {
  const project = projectWith({
    'a.dpc.yaml': UNOBSERVABLE('Chosen'),
    'b.dpc.yaml': UNOBSERVABLE('Other'),
  });
  await project.vitest(['run', '-t', 'Chosen']);
  expect(project.results().leftOut).toEqual({ 'b.dpc.yaml': 1 });
});

test('a change with cases left out is not tested in full', async (context) => {
  const cases = [caseResult()];
  const leftOut = { [cases[0].spec]: 2 };
  const line = 'Tested in full: 0 of 1 change; in part: 1. The run left out 2 cases.';
  expect(renderSummary(conclude({ startedAt: new Date(0), cases, leftOut }))).toContain(line);
  const page = await open(context, await reportOf(cases, undefined, { leftOut }));
  expect(await textsOf(page, '#coverage')).toEqual([line]);
  expect(await page.locator('.tile.none .share').textContent()).toBe('1 of 3 tested');
});
