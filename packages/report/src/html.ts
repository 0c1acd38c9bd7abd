const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Markup that is safe to put in a page. Plain strings are never taken for it. */
export interface Html {
  markup: string;
}

/** `false` and `undefined` stand for nothing. */
export type Part = Html | string | number | false | undefined | readonly Part[];

function render(part: Part): string {
  if (part === false || part === undefined) return '';
  if (typeof part !== 'object') return String(part).replace(/[&<>"']/g, (character) => ESCAPES[character]);
  return 'markup' in part ? part.markup : part.map(render).join('');
}

/** A template whose values are escaped, so that users' text stays text. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return { markup: strings.reduce((markup, text, i) => markup + render(parts[i - 1]) + text) };
}
