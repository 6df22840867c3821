import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readZip } from '../../sdk/index/read-zip.js';
import { cached, cacheKey } from '../../toolchain/cache.js';
import { PACKAGE_ROOT } from '../../toolchain/harness.js';
import { fetchArtifact } from '../../toolchain/maven.js';

const DRIVER = join(PACKAGE_ROOT, 'android-harness/driver/src');
const INTERFACE = join(DRIVER, 'rig/java/dpc/driver/Steps.java');
const LAYOUT = join(DRIVER, 'main/res/layout/driver.xml');

/** The versions that the driver is built with. */
export const STEP_LIBRARIES = [
  {
    coordinates: 'androidx.test.espresso:espresso-core:3.7.0:aar',
    sha256: '5dd90e366838bf044cb52eae06474debd285df18a7a77c40441ac8e8951bb00f',
  },
  {
    coordinates: 'androidx.test.uiautomator:uiautomator:2.3.0:aar',
    sha256: '884c675c336b663f53a1d0de440642ee80d2bdf9d0049abdae2a3ecd5e6320fc',
  },
];
const HAMCREST = {
  coordinates: 'org.hamcrest:hamcrest-core:1.3',
  sha256: '66fdef91e9739348df7a096aa384a5685f4e875584cce89386a7a47251c4d8e9',
};

/** What steps compile against, beside Android. It needs neither Gradle nor the Android SDK. */
export async function stepsClassPath(): Promise<string[]> {
  const [steps, layout] = [await readFile(INTERFACE, 'utf8'), await readFile(LAYOUT, 'utf8')];
  const key = cacheKey(steps, layout, ...STEP_LIBRARIES.map(({ sha256 }) => sha256));
  const folder = await cached(`steps-api/${key}`, async (draft) => {
    for (const [index, library] of STEP_LIBRARIES.entries()) {
      const entries = readZip(await fetchArtifact(library), (name) => name === 'classes.jar');
      for await (const { content } of entries)
        await writeFile(join(draft, `${index}.jar`), content);
    }
    const sources = join(draft, 'dpc/driver');
    await mkdir(sources, { recursive: true });
    await copyFile(INTERFACE, join(sources, 'Steps.java'));
    await writeFile(join(sources, 'R.java'), resourcesOf(layout));
  });
  const jars = STEP_LIBRARIES.map((_, index) => join(folder, `${index}.jar`));
  return [folder, ...jars, await fetchArtifact(HAMCREST)];
}

function resourcesOf(layout: string): string {
  const ids = [...layout.matchAll(/@\+id\/(\w+)/g)].map(([, name]) => name);
  return `package dpc.driver; public class R { public static class id { public static int ${ids.join()}; } }`;
}
