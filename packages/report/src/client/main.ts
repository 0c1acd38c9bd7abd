import { drawChart } from './draw.ts';
import { enableTermTable } from './term-table.ts';

enableTermTable();

const resizeCallbacks = new Map<HTMLElement, () => void>();

/** Draws the charts that have come into view, and fits the others to the page's width and colours. */
function refreshCharts(): void {
  for (const figure of document.querySelectorAll('figure')) {
    if (figure.clientWidth === 0) continue;
    const resize = resizeCallbacks.get(figure);
    if (resize) resize();
    else resizeCallbacks.set(figure, drawChart(figure));
  }
}

const tabs = [...document.querySelectorAll<HTMLElement>('[aria-controls]')];
for (const tab of tabs) {
  tab.onclick = () => {
    for (const other of tabs) {
      other.setAttribute('aria-pressed', String(other === tab));
      document.getElementById(other.getAttribute('aria-controls') ?? '')?.toggleAttribute('hidden', other !== tab);
    }
    refreshCharts();
  };
}

// A sandboxed frame may not follow a link into its own page.
for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a')) {
  link.onclick = (event) => {
    if (self === top) return;
    event.preventDefault();
    document.querySelector(link.hash)?.scrollIntoView();
  };
}

// A canvas is not laid out again for paper, so the page takes the paper's width and colours just before.
for (const event of ['beforeprint', 'afterprint']) {
  addEventListener(event, () => {
    document.documentElement.classList.toggle('paper', event === 'beforeprint');
    refreshCharts();
  });
}
// A frame can get its width after this script has run, without a resize event.
let lastWidth = document.body.clientWidth;
new ResizeObserver(() => {
  if (document.body.clientWidth === lastWidth) return;
  lastWidth = document.body.clientWidth;
  // Drawing changes the body's height, which must not happen while observers are being notified.
  setTimeout(refreshCharts);
}).observe(document.body);
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', refreshCharts);
refreshCharts();
