import Pbf from 'pbf';
import type { Entries, Recorder } from './recorder.js';

/** The field numbers of Android's `instrumentation_data.proto`. */
const SESSION = { testStatus: 1, sessionStatus: 2 };
const STATUS = { isAborted: 1, errorText: 2, code: 3, results: 4 };
const BUNDLE = { entry: 1 };
const ENTRY = { key: 1, text: 2, int: 3 };
/** The byte that begins each of a session's two fields. */
const TAGS = [0x0a, 0x12];

interface Status {
  code: number;
  entries: Entries;
  isAborted?: boolean;
  errorText?: string;
}

/** The first tag is a line feed too, but the second is in every such file and in no text. */
export function isProtoOutput(bytes: Uint8Array): boolean {
  return TAGS.includes(bytes[0] ?? 0) && bytes.includes(TAGS[1]!);
}

/** Reads what `am instrument -m` prints, or `-f` saves. */
export function readProtoOutput(bytes: Uint8Array, recorder: Recorder): void {
  const pbf = new Pbf(bytes);
  try {
    pbf.readFields((field) => {
      if (field !== SESSION.testStatus && field !== SESSION.sessionStatus) return;
      const status = pbf.readMessage<Status>(readStatus, { code: 0, entries: new Map() });
      if (field === SESSION.testStatus) recorder.status(status.code, status.entries);
      else if (status.isAborted) recorder.abort(status.errorText ?? 'The run was aborted.');
      else recorder.result(status.code, status.entries);
    }, undefined);
  } catch {
    recorder.cut(new Map());
  }
}

function readStatus(field: number, status: Status, pbf: Pbf): void {
  if (field === STATUS.isAborted) status.isAborted = pbf.readBoolean();
  else if (field === STATUS.errorText) status.errorText = pbf.readString();
  else if (field === STATUS.code) status.code = pbf.readSVarint();
  else if (field === STATUS.results) pbf.readMessage(readBundle, status.entries);
  requireWithin(pbf);
}

function readBundle(field: number, entries: Entries, pbf: Pbf): void {
  if (field === BUNDLE.entry) {
    const { key, value } = pbf.readMessage(readEntry, { key: '', value: '' });
    entries.set(key, value);
  }
  requireWithin(pbf);
}

function readEntry(field: number, entry: { key: string; value: string }, pbf: Pbf): void {
  if (field === ENTRY.key) entry.key = pbf.readString();
  else if (field === ENTRY.text) entry.value = pbf.readString();
  else if (field === ENTRY.int) entry.value = String(pbf.readSVarint());
  requireWithin(pbf);
}

/** Pbf reads zeros past the end of its bytes. */
function requireWithin(pbf: Pbf): void {
  if (pbf.pos > pbf.length) throw new RangeError('The message is cut off.');
}
