import type uPlot from 'uplot';
import type { Chart } from '../chart.ts';

/** The menus of all horizons, which keep the same choice. */
const menus: HTMLSelectElement[] = [];

/** A menu that shows another model's quantiles in `plot`, at the same zoom. */
export function createModelMenu(plot: uPlot, { model = '', otherModels = [] }: Chart): HTMLElement {
  const [times, ...lines] = plot.data;
  const models = [{ name: model, values: lines }, ...otherModels];
  const menu = Object.assign(document.createElement('select'), { ariaLabel: 'Model' });
  menu.append(...models.map(({ name }) => new Option(name)));
  menu.onchange = () => {
    const { values } = models[menu.selectedIndex];
    plot.setData([times, ...values, ...lines.slice(values.length)] as uPlot.AlignedData, false);
    plot.redraw();
  };
  const selectModel = (other: HTMLSelectElement, index: number): void => {
    other.selectedIndex = index;
    other.onchange?.(new Event('change'));
  };
  menu.oninput = () => {
    for (const other of menus) selectModel(other, menu.selectedIndex);
  };
  // uPlot applies its first scales in a microtask, and a redraw needs them.
  if (menus.length > 0) queueMicrotask(() => selectModel(menu, menus[0].selectedIndex));
  menus.push(menu);
  const label = document.createElement('label');
  label.append('Model ', menu);
  return label;
}
