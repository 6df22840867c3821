import { expect, test } from 'vitest';
import { folderWith } from '../support/files.js';
import { APP, caseResult, observed, SEEDS } from '../support/observations.js';
import { BLANK_PICTURE } from '../support/stand-in/stand-in.js';
import { reportOf, textsOf, useBrowser } from './browser.js';

const HOSTILE = '</script><img src=x onerror="document.title=1"><!-- <script> "\' &amp;';

const open = useBrowser();
const got = (returned) => ({ app: APP, outcome: observed({ returned }) });

async function openCase(context, changes) {
  const page = await open(
    context,
    await reportOf([caseResult({ verdict: 'violated', ...changes })]),
  );
  await page.locator('#new a').click();
  await page.locator('.runs').waitFor();
  return page;
}

test('the report works offline and by keyboard, and all text stays text', async (context) => {
  const build = { kind: 'host', fingerprint: HOSTILE, overlays: [{ path: 'my jar', digest: 'd' }] };
  const cases = [
    caseResult({ spec: 'w.dpc.yaml', title: 'Wi-Fi', release: 13, verdict: 'skipped' }),
    caseResult({
      spec: 'x.dpc.yaml',
      title: HOSTILE,
      name: HOSTILE,
      reason: HOSTILE,
      verdict: 'violated',
      position: { line: 5 },
      source: { url: 'javascript:alert(1)' },
      probe: { path: 'P.java', maker: 'llm', model: HOSTILE, source: HOSTILE },
      attachments: [{ name: 'screen', path: 'shot.png' }],
      build,
      trial: got(HOSTILE),
      control: got({ type: HOSTILE, text: HOSTILE, fields: { [HOSTILE]: HOSTILE } }),
    }),
  ];
  const page = await open(
    context,
    await reportOf(cases, folderWith({ 'shot.png': BLANK_PICTURE })),
  );
  await page.locator('#new a').press('Enter');
  const opened = page.locator('.case[open]');
  expect(await opened.locator('pre').textContent()).toBe(HOSTILE);
  expect(await opened.textContent()).toContain("DPC_OVERLAY='my jar' npx vitest run x.dpc.yaml:5");
  expect(await page.locator('img').evaluateAll((all) => all.map(({ alt }) => alt))).toEqual([
    'screen',
  ]);
  expect(await page.locator('a[href^=javascript]').count()).toBe(0);
  await page.keyboard.press('Enter');
  expect(await opened.count()).toBe(0);

  await page.keyboard.press('/');
  await page.keyboard.type('wi-fi');
  expect(await textsOf(page, '.change b')).toEqual(['Wi-Fi']);
});

test('the findings are named where scripts are blocked', async (context) => {
  const file = await reportOf([caseResult({ verdict: 'violated', name: 'the leak' })]);
  const page = await open(context, file, { javaScriptEnabled: false });
  expect(await page.locator('#new').innerText()).toContain('the leak');
});

test('a long list shows the entry that only one app got, and folds the rest', async (context) => {
  const names = Array.from({ length: 300 }, (_, at) => `com.example.app${at}`);
  const page = await openCase(context, {
    trial: got(names),
    control: got(names.toSpliced(200, 0, 'the.hidden.one').reverse()),
  });
  expect(await textsOf(page, '.got ins')).toEqual(['300', '301', '"the.hidden.one"']);
  const [app] = await page.locator('.got').all();
  expect(await app.innerText()).not.toContain('app299');
  await app.getByText('297 more').click();
  expect(await app.innerText()).toContain('app299');
});

test('a seed or a difference deep in a value is in view', async (context) => {
  const words = 'and so on '.repeat(200);
  const object = (hash, secret) => ({
    type: 'a.Info',
    text: `Info{${hash} one}`,
    fields: {
      ...[...Array(50).keys()],
      inner: { type: 'a.Inner', text: 'Inner', fields: { secret } },
    },
  });
  const page = await openCase(context, {
    trial: got([object('7e79000c', `${words}${SEEDS.iccid} ${words}fine ${words}`)]),
    control: got([object('75f65ddb', `${words}${SEEDS.iccid} ${words}coarse ${words}`)]),
  });
  expect(await textsOf(page, '.got mark')).toEqual([SEEDS.iccid, SEEDS.iccid]);
  expect(await textsOf(page, '.got ins')).toEqual(['fine', 'coarse']);
  expect((await page.locator('.got').first().innerText()).length).toBeLessThan(600);
});

test('a leak shows though it came on a second call, and the trial then broke', async (context) => {
  const seen = observed({ returned: null, repeats: [{ returned: SEEDS.serial }] });
  const outcome = { kind: 'error', reason: 'the app crashed', seen };
  const page = await openCase(context, { trial: { app: APP, outcome } });
  expect(await textsOf(page, '.got > div')).toEqual([
    'returned null',
    `called again, it returned "${SEEDS.serial}"`,
    'error: the app crashed',
  ]);
  expect(await textsOf(page, '.got mark')).toEqual([SEEDS.serial]);
});

test('right-to-left text moves nothing around it', async (context) => {
  const page = await openCase(context, {
    name: 'a \u2069\u202eflipped name',
    trial: got(['שלום עולם', 12, 'مرحبا']),
  });
  const lefts = await page.locator('.got').evaluate((element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const places = [];
    while (walker.nextNode()) {
      const range = new Range();
      range.selectNode(walker.currentNode);
      places.push(range.getBoundingClientRect().left);
    }
    return places;
  });
  expect(lefts).toHaveLength(5);
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  expect(await page.locator('.case > summary').innerText()).toContain('a \\u2069\\u202eflipped');
});

test('a link holds in a run with other cases, another build and another verdict', async (context) => {
  const leak = caseResult({ spec: 'm.dpc.yaml', name: 'the leak', verdict: 'violated' });
  const first = await open(context, await reportOf([leak]), { hash: '#show=new' });
  await first.locator('.case > summary').click();
  await first.waitForURL(/case=/);
  const { hash } = new URL(first.url());

  const others = ['a', 'm'].map((name) => caseResult({ spec: `${name}.dpc.yaml` }));
  const fixed = { ...leak, verdict: 'enforced', target: 'host:30' };
  const later = await open(context, await reportOf([...others, fixed]), { hash });
  expect(await textsOf(later, '.case[open] > summary')).toEqual([
    expect.stringMatching(/^enforced the leak/),
  ]);
  const without = await open(context, await reportOf(others), { hash });
  expect(await without.locator('#count').innerText()).toContain('is not on this page');
});

test('words that a passing case has by chance do not hide the leak', async (context) => {
  const call = 'android.telephony.SubscriptionInfo#getIccId()';
  const trial = { ...got(null), app: { ...APP, granted: ['android.permission.READ_PHONE_STATE'] } };
  const reason = 'needs android.permission.READ_PHONE_STATE in its manifest';
  const cases = [
    caseResult({ call, trial, name: 'a leak', verdict: 'violated', reason: 'seen' }),
    caseResult({ call, name: 'it is kept from target 29', reason }),
    caseResult({ call: 'android.os.Build#getSerial()', name: 'another' }),
  ];
  const page = await open(context, await reportOf(cases));
  for (const query of [
    'android.permission.READ_PHONE_STATE',
    'Manifest.permission.READ_PHONE_STATE iccid',
    'android.Manifest.permission.READ_PHONE_STATE',
    'it.getIccId()',
    'it.iccId',
    'target.getIccId()',
  ]) {
    await page.locator('#search').fill(query);
    const count = await page.locator('#count').innerText();
    expect([query, count]).toEqual([query, expect.stringMatching(/: 1 new, 1 enforced$/)]);
  }
});
