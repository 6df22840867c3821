import { delimiter } from 'node:path';
import { execa } from 'execa';
import { DpcError } from '../common/errors.js';
import { damaged } from './refusal.js';

/** By program, the Debian package that has it. */
const PACKAGES = {
  debugfs: 'e2fsprogs',
  'fsck.erofs': 'erofs-utils',
  simg2img: 'android-sdk-libsparse-utils',
};
/** A user's PATH often lacks these. */
const SYSTEM_FOLDERS = ['/usr/sbin', '/sbin'];

/** Runs a standard program on the image of this name, and gives what it printed. */
export async function runOnImage(
  program: keyof typeof PACKAGES,
  args: string[],
  name: string,
  options: { cwd?: string; input?: string } = {},
): Promise<{ stdout: string; stderr: string }> {
  const env = { PATH: [process.env.PATH, ...SYSTEM_FOLDERS].join(delimiter), LC_ALL: 'C' };
  const { code, failed, stdout, stderr } = await execa(program, args, {
    ...options,
    env,
    reject: false,
  });
  if (code === 'ENOENT') {
    throw new DpcError(
      'BUILD_PROGRAM_MISSING',
      `${name} is read with ${program}, which is not on the PATH. Install the package ${PACKAGES[program]}.`,
    );
  }
  if (failed) throw damaged(name, `${program} says "${stderr.trim().split('\n').at(-1)}"`);
  return { stdout, stderr };
}
