import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { Duplex } from 'node:stream';

const HEADER_BYTES = 24;
/** The first version without checksums. */
const VERSION = 0x01000001;
const MOST_BYTES = 256 * 1024;
const BANNER = 'device::ro.product.name=standin;ro.product.model=StandIn;features=shell_v2,cmd';

/** The device's end of adb's wire protocol, on loopback. Each service that adb opens is a stream. */
export async function listenAsDevice(serve: (service: string, stream: Duplex) => void) {
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    converse(socket, serve);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    unplug() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

function converse(socket: Socket, serve) {
  const streams = new Map<number, { stream: Duplex; acknowledge?: () => void }>();
  const send = (command, first, second, payload = Buffer.alloc(0)) => {
    const header = Buffer.alloc(HEADER_BYTES);
    header.write(command);
    [first, second, payload.length, 0, ~header.readUInt32LE() >>> 0].forEach((word, index) =>
      header.writeUInt32LE(word, 4 + 4 * index),
    );
    socket.write(Buffer.concat([header, payload]));
  };

  // A stream takes adb's number for it as its own.
  const open = (id, service) => {
    const sendInTurn = (bytes, done) => {
      streams.get(id)!.acknowledge = () =>
        bytes.length > MOST_BYTES ? sendInTurn(bytes.subarray(MOST_BYTES), done) : done();
      send('WRTE', id, id, bytes.subarray(0, MOST_BYTES));
    };
    const stream = new Duplex({
      read() {},
      write: (bytes, _, done) => sendInTurn(bytes, done),
      final(done) {
        send('CLSE', id, id);
        done();
      },
    }).on('error', () => {});
    streams.set(id, { stream });
    send('OKAY', id, id);
    serve(service, stream);
  };

  const receive = (command, id, payload) => {
    const known = streams.get(id);
    if (command === 'CNXN') send('CNXN', VERSION, MOST_BYTES, Buffer.from(BANNER));
    if (command === 'OPEN') open(id, payload.toString().replace(/\0$/, ''));
    if (command === 'OKAY') known?.acknowledge?.();
    if (command === 'CLSE') known?.stream.destroy();
    if (command === 'WRTE') {
      send('OKAY', id, id);
      known?.stream.push(payload);
    }
  };

  let pending = Buffer.alloc(0);
  socket.on('error', () => {});
  socket.on('close', () => streams.forEach(({ stream }) => stream.destroy()));
  socket.on('data', (bytes) => {
    pending = Buffer.concat([pending, bytes]);
    while (pending.length >= HEADER_BYTES) {
      const end = HEADER_BYTES + pending.readUInt32LE(12);
      if (pending.length < end) return;
      const packet = pending.subarray(0, end);
      pending = pending.subarray(end);
      receive(
        packet.toString('latin1', 0, 4),
        packet.readUInt32LE(4),
        packet.subarray(HEADER_BYTES),
      );
    }
  });
}
