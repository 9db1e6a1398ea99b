// The frame of a report: one file with no script, which loads nothing from elsewhere.
import { element, escapeMarkup } from '@viewsphere/io/internal';

const STYLE = `
:root { color-scheme: light dark; --accent: #0a7fc2; --second: #e8650d; --faint: #8884; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 1100px; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { margin-bottom: 0; } h2 { margin: 2rem 0 .25rem; } p { margin: .25rem 0 .75rem; opacity: .8; }
section { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .6rem; text-align: right; border-bottom: 1px solid var(--faint); overflow-wrap: normal; }
th:first-child { text-align: left; white-space: nowrap; }
.row { display: flex; flex-wrap: wrap; gap: 0 2.5rem; }
.confusion { font-size: 13px; } .confusion td { text-align: center; } .confusion th { padding: .3rem .4rem; font-weight: 500; }
.gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(230px, 1fr)); gap: 1rem; }
figure { margin: 0; } figure > svg, figure > img { display: block; width: 100%; height: auto; border-radius: 6px; background: var(--faint); }
figcaption { font-size: 13px; margin-top: .25rem; } figcaption small { display: block; opacity: .7; }
.chart { max-width: 100%; height: auto; font-size: 13px; } .chart text { fill: currentColor; }`;

/** An element that holds text. */
export const text = (name: string, content: string | number, attributes: Record<string, string> = {}): string =>
  element(name, attributes, escapeMarkup(String(content)));

/** `content` is markup. */
export function section(title: string, note: string, content: string): string {
  return element('section', {}, text('h2', title) + text('p', note) + content);
}

/** The first row and the first column are headings. */
export function table([headings, ...rows]: readonly (readonly (string | number)[])[]): string {
  const body = rows.map((row) => row.map((cell, i) => text(i === 0 ? 'th' : 'td', cell)));
  const lines = [headings.map((cell) => text('th', cell)), ...body].map((cells) => element('tr', {}, cells.join('')));
  return element('table', {}, lines.join(''));
}

/** `picture` is markup. */
export function figure(picture: string, caption: string, source: string): string {
  return element('figure', {}, picture + element('figcaption', {}, escapeMarkup(caption) + text('small', source)));
}

export const gallery = (figures: readonly string[]): string =>
  figures.length > 0 ? element('div', { class: 'gallery' }, figures.join('')) : text('p', 'None.');

export function page(title: string, subtitle: string, sections: readonly string[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
${text('title', title)}
<style>${STYLE}</style>
${text('h1', title)}
${text('p', subtitle)}
${sections.join('\n')}
</html>
`;
}
