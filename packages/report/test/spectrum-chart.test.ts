import { expect, test } from 'vitest';
import { decompositionReport } from '../src/index.ts';

function renderPage(energy) {
  const values = new Float64Array([1, 3, 2]);
  const dates = ['<b>', '2024-01-02', '2024-01-03'];
  const spectrum = { energy, frequencyEdges: [0.005, 0.05, 0.5] };
  const series = { title: '', method: '', warnings: [], dates, values, denoised: values, residue: values, imfs: [] };
  return decompositionReport({ ...series, spectrum });
}

test('each cell of the spectrum has the shade of its amplitude, with short periods at the top', () => {
  const page = renderPage([100, 0, 0, 10, 1e-9, 0]);
  const paths = [...page.matchAll(/<path opacity="[\d.]+" d="(.*?)"/g)].map(([, path]) => path);
  expect(paths).toEqual(['', '', '', '', '', '', 'M1 0h1v1h-1z', 'M0 1h1v1h-1z']);
  expect(page).toContain('<span style="top:50.0%">20</span>');
  expect(page).toContain('<span>&lt;b&gt;</span>');
});

test('a spectrum without energy is blank', () => {
  expect(renderPage([0, 0, 0, 0, 0, 0])).not.toMatch(/ d="M|Amplitude NaN/);
});
