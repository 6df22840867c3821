import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pullBuild } from '../src/targets/adb/pull.js';
import { writeImage } from '../test/builds/samples.js';
import { jar } from '../test/support/dex.js';
import { startAdbServer } from '../test/support/stand-in/adb-server.js';
import { StandIn } from '../test/support/stand-in/stand-in.js';

type Maker = (build: string, folder: string, apiLevel: number) => Promise<string>;

/** Each writes a build's files in another form into a new folder, and gives the path for DPC_BUILD. */
export const FORMS: Record<string, Maker> = {
  zip: async (build, folder) => {
    await mkdir(folder);
    await jar(['cfM', join(folder, 'build.zip'), '.'], build);
    return join(folder, 'build.zip');
  },
  ext4: imageMaker('ext4'),
  erofs: imageMaker('erofs'),
  sparse: imageMaker('sparse'),
  pulled: pull,
};

function imageMaker(kind: string): Maker {
  return async (build, folder) => {
    await mkdir(folder);
    await writeImage(kind, build, join(folder, 'system.img'), '256M');
    return folder;
  };
}

/** It needs adb. */
async function pull(build: string, folder: string, apiLevel: number): Promise<string> {
  const server = await startAdbServer();
  const device = await StandIn.start({ apiLevel });
  try {
    Object.assign(device, { root: build, forRoot: /^$/ });
    await server.connect(device.address);
    return (await pullBuild({ serials: [], servers: [server.address] }, folder)).folder;
  } finally {
    device.stop();
    await server.stop();
  }
}
