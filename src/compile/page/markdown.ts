import { marked } from 'marked';
import { flatten, passagesOf, type Block, type Page } from './document.js';
import { readHtml } from './html.js';

const FRONT_MATTER = /^\s*---\n(.*?)\n---\n/s;

/** Reads Markdown, including the dialect that Google's export of a page is in. */
export function readMarkdown(saved: string): Page {
  // Editors and converters leave spaces at the ends of lines, where they mean nothing to us.
  const text = saved
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n');
  const [frontMatter = '', fields = ''] = FRONT_MATTER.exec(text) ?? [];
  // Exporters do not quote these values, so a YAML parser would refuse some of them.
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}: *["']?(.*?)["']? *$`, 'm').exec(fields)?.[1];
  const html = marked.parse(toCommonMark(text.slice(frontMatter.length)), { async: false });
  const url = field('url');
  // Google's export gives the address as the title.
  const title = field('title') === url ? undefined : field('title')?.split('|')[0]?.trim();
  const { blocks } = readHtml(html);
  return { url, title, blocks, ...findLosses(blocks) };
}

/** Some converters drop the links in code font. Others drop every link, and the notes too. */
function findLosses(blocks: Block[]): Pick<Page, 'lost'> {
  const spans = passagesOf(blocks).flat();
  const calls = spans.filter(({ isCode, text }) => isCode && text.endsWith(')'));
  if (spans.some(({ href }) => href)) {
    return calls.length > 0 && !calls.some(({ href }) => href) ? { lost: ['links'] } : {};
  }
  const hasNotes = flatten(blocks).some(({ kind }) => kind === 'note');
  return { lost: hasNotes ? ['links'] : ['links', 'notes'] };
}

function toCommonMark(text: string): string {
  return (
    text
      // A no-break space, which would hide the heading or list marker before it.
      .replaceAll('\u00A0', ' ')
      // A note whose lines start with a bar, like those of a table.
      .replace(/^ *\| \*\*[\w ]+:\*\*.*[^|\s] *(?:\n *\|.*)*$/gm, (note) =>
        `\n${note}\n`.replace(/^( *)\|/gm, '$1>'),
      )
      // A definition, which becomes a list under its term.
      .replace(/^: {3}/gm, '-   ')
      // Spaces between the parameter types of a link's address.
      .replace(/\]\([^\s()]+\([^()\n]*\)\)/g, (address) => address.replaceAll(' ', '%20'))
      // A reference's address in backticks, where the page has a link.
      .replace(/`(https?:\/\/[^`\s]+\/reference\/[^`\n]+)`/g, (_, address: string) => {
        const name = address.replace(/\(.*/, '()').split(/[/#]/).at(-1);
        return `[\`${name}\`](<${address.replaceAll('<', '%3C').replaceAll('>', '%3E')}>)`;
      })
      // An em dash.
      .replace(/(?<=[\w`)])---(?=[\w`[])/g, '—')
  );
}
