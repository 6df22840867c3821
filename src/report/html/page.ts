import { createHash } from 'node:crypto';
import { Markup, markup } from './markup.js';
import { BASE_STYLE } from './style.js';

export interface Page {
  title: string;
  body: Markup;
  /** Our own CSS, after the common style. */
  style?: string;
  /** Our own script. No other can run. */
  script?: string;
}

/** One file that works offline: its policy lets it load nothing, and run only its own script. */
export function renderPage({ title, body, style = '', script = '' }: Page): string {
  const digest = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${digest}'`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(BASE_STYLE + style)}</style>
</head>
<body>
${body}
<script>${new Markup(script)}</script>
</body>
</html>
`.text;
}
