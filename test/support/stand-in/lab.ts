import { onTestFinished } from 'vitest';
import { startAdbServer } from './adb-server.js';
import { StandIn } from './stand-in.js';

/** An adb server with these stand-ins and no other device, which goes when the test ends. */
export async function labWith({ skip }, ...builds: Parameters<typeof StandIn.start>[0][]) {
  skip(!process.env.DPC_TEST_ADB, 'needs adb: .ci/run installs it, or set DPC_TEST_ADB=1');
  const server = await startAdbServer();
  onTestFinished(() => server.stop());
  const devices = await Promise.all(builds.map((build) => StandIn.start(build)));
  onTestFinished(() => devices.forEach((device) => device.stop()));
  await Promise.all(devices.map(({ address }) => server.connect(address)));
  // In the order in which the target takes them.
  return {
    server: server.address,
    devices: devices.sort((a, b) => (a.address < b.address ? -1 : 1)),
  };
}
