/** Text as one line that cannot steer a terminal or a CI log, whoever wrote it. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
}

/** The same for several lines, none of which may begin as the commands of CI systems do. */
export function printableLines(text: string): string {
  return text
    .replace(/(?![\n\t])[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')
    .replace(/^(?=[ \t]*(::|##\w*\[))/gm, '> ');
}
