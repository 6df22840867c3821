import type { Entries, Recorder } from './recorder.js';

/** A PTY makes LF into CRLF, and two of them make it CRCRLF. */
const LINE_END = /\r*\n|\r(?=\r*[^\r\n])/;
const MARKER =
  /INSTRUMENTATION_(STATUS_CODE|STATUS|RESULT|CODE|FAILED|ABORTED):|onError: commandError=/;
/** What can end without a line break: a frame on standard error, or a file that was joined on. */
const BEFORE_GLUED_MARKER = /^(\s*at .*\)|\uFEFF)$/;
const COMPLAINT = /^(error:|adb: (error|device|no devices|more than one)|INSTRUMENTATION_)/i;

/** Reads what `am instrument -r` prints, in pieces of any size. */
export class RawOutputReader {
  readonly #decoder = new TextDecoder();
  #partialLine = '';
  #entries: Entries = new Map();
  /** The entry that a line without a marker continues, since `am` does not escape values. */
  #open?: { key: string; hasPrefix: boolean };

  constructor(private readonly recorder: Recorder) {}

  write(bytes: Uint8Array): void {
    const text = this.#decoder.decode(bytes, { stream: true });
    this.#partialLine += text;
    if (!/[\r\n]/.test(text)) return;
    const lines = this.#partialLine.split(LINE_END);
    this.#partialLine = lines.pop() ?? '';
    for (const line of lines) this.#read(line);
  }

  end(): void {
    const lines = `${this.#partialLine}${this.#decoder.decode()}\n`.split(LINE_END).slice(0, -1);
    for (const line of lines) this.#read(line);
    const last = lines.at(-1);
    if (this.#entries.size > 0 || (last && 'INSTRUMENTATION_'.startsWith(last))) {
      this.recorder.cut(this.#takeEntries());
    }
  }

  #read(line: string): void {
    const marker = MARKER.exec(line);
    const prefix = line.slice(0, marker?.index);
    // Inside a value, a marker in mid-line is a quotation, unless a log has prefixed every line.
    const isQuoted = prefix && this.#open?.hasPrefix === false && !BEFORE_GLUED_MARKER.test(prefix);
    if (!marker || isQuoted) return this.#readText(line);
    const rest = line.slice(marker.index + marker[0].length);
    this.#open = undefined;
    switch (marker[1]) {
      case 'STATUS':
      case 'RESULT':
        return this.#readEntry(rest, prefix !== '' && !BEFORE_GLUED_MARKER.test(prefix));
      case 'STATUS_CODE':
      case 'CODE':
        return this.#readCode(marker[1], rest);
      default:
        return this.recorder.abort(line.slice(marker.index).replace(/^onError: .*? message=/, ''));
    }
  }

  #readText(line: string): void {
    if (this.#open) {
      this.#entries.set(this.#open.key, `${this.#entries.get(this.#open.key)}\n${line}`);
    } else if (COMPLAINT.test(line)) {
      this.recorder.fault(line.trim());
    }
  }

  #readEntry(text: string, hasPrefix: boolean): void {
    const [, key = '', value = ''] = /^\s*([^=]*)=?(.*)$/s.exec(text) ?? [];
    if ((key === 'class' || key === 'test') && this.#entries.has(key)) {
      this.recorder.cut(this.#takeEntries());
    }
    this.#entries.set(key, value);
    this.#open = { key, hasPrefix };
  }

  #readCode(kind: string, text: string): void {
    const [, digits, glued] = /^\s*(-?\d+)\s*(.*)$/s.exec(text) ?? [];
    const entries = this.#takeEntries();
    if (digits === undefined) this.recorder.cut(entries);
    else if (kind === 'CODE') this.recorder.result(Number(digits), entries);
    else this.recorder.status(Number(digits), entries);
    if (glued) this.#read(glued);
  }

  #takeEntries(): Entries {
    const entries = this.#entries;
    this.#entries = new Map();
    return entries;
  }
}
