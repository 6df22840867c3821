import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { WarmCompiler } from '../../../src/generate/java/warm-compiler.js';
import { Chat } from '../../../src/generate/llm/chat.js';
import { STEP_LIBRARIES } from '../../../src/generate/steps/class-path.js';
import { STEP_EXAMPLES } from '../../../src/generate/steps/prompt.js';
import { StepsStore } from '../../../src/generate/steps/steps-store.js';
import { PACKAGE_ROOT } from '../../../src/toolchain/harness.js';
import { scratchFolder, sdkOf, serveModel, useEmptyProbeCache } from '../support.js';

useEmptyProbeCache(13);
const compiler = new WarmCompiler();
vi.spyOn(process.stderr, 'write').mockReturnValue(true);
afterAll(() => compiler.close());

const BACK = { after: 'go back' };

async function ask(answers, words = BACK) {
  const { model, requests } = await serveModel(...answers);
  const store = new StepsStore(compiler, new Chat(model));
  const spec = join(await scratchFolder(), 'a.dpc.yaml');
  const request = { class: 'Own', sdk: await sdkOf(13), ...words };
  const again = (changes = {}, from = store) => from.obtain(spec, { ...request, ...changes });
  return { ...(await again()), again, requests };
}

test.each(STEP_EXAMPLES)("the prompt's example for $words is valid", async ({ words, answer }) => {
  const { reason, path, source } = await ask([answer], words);
  expect(reason).toBeUndefined();
  expect(await readFile(path, 'utf8')).toBe(source);
});

test('takes everyday Espresso and UiAutomator, with or without imports', async () => {
  const answer = `import static androidx.test.espresso.Espresso.*;
import static org.hamcrest.Matchers.allOf;
import java.util.concurrent.TimeUnit;
// before
onView(allOf(withId(R.id.text), isDisplayed())).perform(typeText("a"), closeSoftKeyboard());
closeSoftKeyboard();
// after
List<UiObject2> buttons = device.findObjects(By.clickable(true));
SystemClock.sleep(TimeUnit.SECONDS.toMillis(1));
device.pressKeyCode(KeyEvent.KEYCODE_ENTER);`;
  const { reason, source } = await ask([answer], { before: 'type', after: 'press enter' });
  expect(reason).toBeUndefined();
  expect(source).toContain('Espresso.closeSoftKeyboard();');
});

test.each([
  ['an invented method', 'device.goBack();', /does not compile/],
  ['no action', 'int unused = 0;', /does nothing on the screen/],
  [
    'a part not asked for',
    'device.pressBack();\n// before\ndevice.pressHome();',
    /not in the spec/,
  ],
  ['an assertion', 'assert device.pressBack();', /assert nothing/],
  ['a swallowed exception', 'try { device.wakeUp(); } catch (Exception e) {}', /catch an/],
  ['a shell command', 'device.executeShellCommand("true");', /uses: \[process\]/],
  ['a file', 'device.takeScreenshot(new java.io.File("a"));', /uses: \[files\]/],
  ['a call into Android', 'device.pressBack(); android.os.Build.getSerial();', /only Espresso/],
  ['Espresso after the call', 'onView(withId(R.id.copy)).perform(click());', /cannot reach/],
])('sends back steps with %s', async (_, answer, problem) => {
  const { attempts, reason, requests } = await ask([answer, 'device.pressBack();']);
  expect(requests[1].body.messages.at(-1).content).toMatch(problem);
  expect({ attempts, reason }).toEqual({ attempts: 2, reason: undefined });
});

test('gives up with the last answer, and does not ask again', async () => {
  const { reason, again, requests } = await ask(['int unused = 0;']);
  expect(reason).toMatch(/does nothing[^]*last answer[^]*int unused/);
  await again();
  expect(requests).toHaveLength(3);
});

test('writes anew when the words change, but keeps and checks an edited file', async () => {
  const { path, again } = await ask(['device.pressBack();', 'device.pressHome();']);
  const home = { after: 'go home' };
  expect((await again(home, new StepsStore(compiler))).reason).toContain('missing or stale');
  const { source } = await again(home);
  await writeFile(path, source.replace('pressHome()', 'executeShellCommand("true")'));
  expect(await again()).toMatchObject({
    maker: 'authored',
    reason: expect.stringContaining('uses: [process]'),
  });
});

test("compiles against the driver's own libraries", async () => {
  const build = await readFile(join(PACKAGE_ROOT, 'android-harness/driver/build.gradle'), 'utf8');
  for (const { coordinates } of STEP_LIBRARIES)
    expect(build).toContain(coordinates.replace(':aar', ''));
});
