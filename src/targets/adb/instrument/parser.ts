import { decode } from 'whatwg-encoding';
import { isProtoOutput, readProtoOutput } from './proto-output.js';
import { RawOutputReader } from './raw-output.js';
import { Recorder, type Transcript } from './recorder.js';

/** Parses the output of `am instrument -r` as it arrives. No input makes it throw. */
export class InstrumentParser {
  readonly #recorder = new Recorder();
  readonly #reader = new RawOutputReader(this.#recorder);

  write(bytes: Uint8Array): this {
    this.#reader.write(bytes);
    return this;
  }

  end(): Transcript {
    this.#reader.end();
    return this.#recorder.finish();
  }
}

/** Parses output that was saved: text in the encoding that its byte-order mark says, or protobuf. */
export function parseSavedOutput(bytes: Uint8Array): Transcript {
  // PowerShell saves a program's output as UTF-16.
  const transcript = new InstrumentParser().write(Buffer.from(decode(bytes, 'UTF-8'))).end();
  if (transcript.tests.length > 0 || !isProtoOutput(bytes)) return transcript;
  const recorder = new Recorder();
  readProtoOutput(bytes, recorder);
  return recorder.finish();
}
