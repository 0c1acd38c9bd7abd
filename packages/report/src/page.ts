import { script, styles } from './generated/client.ts';
import { type Html, html } from './html.ts';

/** A whole page that loads nothing, with its warnings above all else. */
export function renderPage(title: string, warnings: string[], body: Html): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${{ markup: styles }}</style>
</head>
<body>
<main>
${warnings.map((warning) => html`<p class="warning" role="alert">${warning}</p>`)}
<h1>${title}</h1>
${body}
</main>
<script>${{ markup: script }}</script>
</body>
</html>
`.markup;
}
