import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { unzip } from './archive.js';
import { type Files, findFiles } from './folder.js';
import { unpackImage } from './image.js';
import { IN_APEX, isUnusedApex } from './layout.js';
import { firstFieldsOf } from './protobuf.js';
import { damaged, MOST_BYTES } from './refusal.js';

const PAYLOAD = 'apex_payload.img';
const MANIFEST = 'apex_manifest.pb';
/** What a compressed APEX has in place of a payload. */
const ORIGINAL = 'original_apex';

/** Unpacks an APEX into a new folder. Its files go by where a device mounts them: `apex/NAME/…`. */
export async function unpackApex(
  apex: { path: string; name: string },
  folder: string,
): Promise<Files> {
  let module = basename(apex.name).replace(/\.c?apex$/, '');
  if (isUnusedApex(`apex/${module}`)) return new Map();
  const only =
    (...names: string[]) =>
    () =>
      new Map(names.map((name) => [name, name]));
  await unzip(apex, folder, MOST_BYTES, only(PAYLOAD, MANIFEST, ORIGINAL));
  if (existsSync(join(folder, ORIGINAL))) {
    await unzip({ ...apex, path: join(folder, ORIGINAL) }, folder, MOST_BYTES, only(PAYLOAD));
  }
  if (!existsSync(join(folder, PAYLOAD))) throw damaged(apex.name, `it has no ${PAYLOAD}`);
  // Google's files are named com.google.android.*, and mounted as com.android.*.
  if (existsSync(join(folder, MANIFEST))) {
    module = String(firstFieldsOf(await readFile(join(folder, MANIFEST)), apex.name)[0]);
    if (!/^\w[\w.-]*$/.test(module)) throw damaged(apex.name, `its manifest calls it "${module}"`);
  }
  const tree = { path: join(folder, 'payload'), name: apex.name };
  await unpackImage({ ...apex, path: join(folder, PAYLOAD) }, IN_APEX, tree.path);
  const files = await findFiles(tree, '.', IN_APEX);
  return new Map([...files].map(([path, file]) => [`apex/${module}/${path}`, file]));
}
