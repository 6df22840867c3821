import { Command } from 'commander';
import { resolveSettings } from '../run/settings.js';
import { serialsOf } from '../run/target-name.js';
import { pullBuild } from '../targets/adb/pull.js';

const HELP = `
It changes nothing on the device, and needs no root. DPC_TARGET=adb:SERIAL chooses among several.

Example:
  dpc pull phone && DPC_BUILD=phone npx vitest run dpc-specs`;

export function pullCommand(): Command {
  return new Command('pull')
    .description("copy a device's build into a folder, for DPC_BUILD")
    .argument('<folder>', 'a new or empty folder')
    .option('--json', 'print one JSON value')
    .addHelpText('after', HELP)
    .action(run);
}

async function run(folder: string, options: { json?: boolean }): Promise<void> {
  // DPC_BUILD may well name the folder already, and a run on a device would refuse it.
  const { target, adbServers } = resolveSettings({}, process.cwd(), {
    ...process.env,
    DPC_BUILD: undefined,
  });
  const pulled = await pullBuild({ serials: serialsOf(target), servers: adbServers }, folder);
  if (options.json) return console.log(JSON.stringify(pulled, null, 2));
  console.log(`Copied ${pulled.files.length} files of ${pulled.fingerprint} to ${pulled.folder}.`);
  if (pulled.unreadable.length > 0) {
    console.log(`The device does not let adb read these, so they are left out:`);
    for (const path of pulled.unreadable) console.log(`  /${path}`);
  }
}
