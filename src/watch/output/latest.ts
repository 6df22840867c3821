import { groupBy } from '../../common/group-by.js';
import { printable } from '../../common/printable.js';
import type { Look } from '../log/record.js';
import { describeView, type FieldView } from '../view.js';
import { minuteOf } from './wording.js';

/** A table for each subject: fields by observers, from each observer's last look. */
export function latestLines(looks: Look[]): string[] {
  return [...groupBy(looks, ({ subject }) => subject)].flatMap(([subject, own], index) => {
    const fields = new Set(own.flatMap(({ views }) => Object.keys(views)));
    const rows = [
      [subject, ...own.map(({ observer }) => observer)],
      ['', ...own.map(({ at }) => minuteOf(at))],
      ...[...fields].map((field) => [field, ...own.map(({ views }) => cellOf(views[field]))]),
    ];
    const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]!.length));
    const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widthOf(column) + 2)));
    return [
      ...(index > 0 ? [''] : []),
      ...lines.map((cells) => printable(cells.join('').trimEnd())),
    ];
  });
}

function cellOf(view?: FieldView): string {
  if (view?.reason === 'unsupported') return 'unsupported';
  return view ? describeView(view) : '';
}
