import { mkdir, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { writeLinkedApp } from './app-files.js';
import { expand, inside, isApp } from './layout.js';
import { runOnImage } from './programs.js';
import { damaged, MOST_IMAGE_BYTES, requireSize } from './refusal.js';

/** A line of `ls -p`: the inode, the kind of file within its mode, the name and the size. */
const ENTRY = /^\/(\d+)\/(\d\d)\d{4}\/\d+\/\d+\/([^/]+)\/(\d*)\/$/gm;
const KIND = { folder: '04', file: '10', link: '12' };
const ROOT_INODE = '2';

interface Entry {
  inode: string;
  kind: string;
  size: number;
}

/** Copies the regular files that fit the patterns. No name from the image reaches a command. */
export async function copyFromExt4(
  image: { path: string; name: string },
  patterns: string[],
  folder: string,
): Promise<void> {
  const entries = new Map<string, Entry>([
    ['.', { inode: ROOT_INODE, kind: KIND.folder, size: 0 }],
  ]);
  const debugfs = async (commands: string[]): Promise<string> => {
    const options = { cwd: folder, input: commands.join('\n') };
    const { stdout, stderr } = await runOnImage(
      'debugfs',
      ['-f', '-', image.path],
      image.name,
      options,
    );
    // It prints its version there, and exits with 0 whatever happens.
    const [, complaint] = stderr.trim().split('\n');
    if (complaint) throw damaged(image.name, `debugfs says "${complaint.trim()}"`);
    return stdout;
  };
  const found = await expand(patterns, async (path) => {
    const { kind, inode } = entries.get(path)!;
    if (kind !== KIND.folder) return [];
    const lines = [...(await debugfs([`ls -p <${inode}>`])).matchAll(ENTRY)];
    return lines.flatMap(([, inode = '', kind = '', name = '', size]) => {
      if (name === '.' || name === '..' || inode === '0') return [];
      entries.set(inside(path, name), { inode, kind, size: Number(size) });
      return name;
    });
  });
  for (const path of found.filter((one) => isApp(one) && entries.get(one)!.kind === KIND.link)) {
    await writeLinkedApp(join(folder, path));
  }
  const files = found
    .map((path) => ({ path, ...entries.get(path)! }))
    .filter(({ kind }) => kind === KIND.file);
  requireSize(
    image.name,
    files.reduce((sum, { size }) => sum + size, 0),
    MOST_IMAGE_BYTES,
  );
  await debugfs(files.map(({ inode }, index) => `dump <${inode}> ${index}`));
  for (const [index, { path, size }] of files.entries()) {
    const dumped = join(folder, `${index}`);
    if ((await stat(dumped)).size !== size) throw damaged(image.name, `${path} is cut short`);
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await rename(dumped, join(folder, path));
  }
}
