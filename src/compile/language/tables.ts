import type { Block, Span } from '../page/document.js';

const METHOD_COLUMN = /^(\w+ )?(method|API|call)s?$/i;
const PERMISSION_COLUMN =
  /^((required|needed|new) )?permissions?( (required|needed|to request))?$|^requires$/i;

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
    const spans = [...(cells[method] ?? []), { text: ' requires ' }, ...(cells[permission] ?? [])];
    const others = cells.filter((_, column) => column !== method && column !== permission);
    return [{ kind: 'paragraph', spans }, asParagraph(others)];
  });
}

function asParagraph(cells: Span[][]): Block {
  return { kind: 'paragraph', spans: cells.flatMap((cell) => [...cell, { text: ', ' }]) };
}
