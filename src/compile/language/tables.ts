import { textOf, type Block, type Span } from '../page/document.js';

const METHOD_COLUMN = /^(\w+ )?(method|API|call)s?$/i;
const PERMISSION_COLUMN =
  /^((required|needed|new) )?permissions?( (required|needed|to request))?$|^requires$/i;
/** A cell with more than names, such as "None (was X)" or "X (optional)", states no plain demand. */
const NAME_OR_JOINT = /^(?:[\w.]*[A-Z_\d]{3}|and|or|either|both|the|permissions?|)\.?$/;

/** A table as the items of a list. A header can supply the verb that its rows lack. */
export function rowsAsItems(rows: Span[][][]): Block[][] {
  const [header = [], ...body] = rows;
  const titles = header.map((cell) =>
    cell
      .map(({ text }) => text)
      .join('')
      .trim(),
  );
  const method = titles.findIndex((title) => METHOD_COLUMN.test(title));
  const permission = titles.findIndex((title) => PERMISSION_COLUMN.test(title));
  if (method < 0 || permission < 0) return rows.map((cells) => [asParagraph(cells)]);
  return body.map((cells) => {
    const words = textOf(cells[permission] ?? []).split(/[\s,]+/);
    if (!words.every((word) => NAME_OR_JOINT.test(word))) return [asParagraph(cells)];
    const spans = [...(cells[method] ?? []), { text: ' requires ' }, ...(cells[permission] ?? [])];
    const others = cells.filter((_, column) => column !== method && column !== permission);
    return [{ kind: 'paragraph', spans }, asParagraph(others)];
  });
}

function asParagraph(cells: Span[][]): Block {
  return { kind: 'paragraph', spans: cells.flatMap((cell) => [...cell, { text: ', ' }]) };
}
