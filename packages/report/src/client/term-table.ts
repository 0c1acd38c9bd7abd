/** Makes the table of a lexicon's terms searchable and sortable, if the page has one. */
export function enableTermTable(): void {
  const table = document.querySelector<HTMLTableElement>('#terms table');
  const search = document.querySelector<HTMLInputElement>('#terms input');
  const kind = document.querySelector<HTMLSelectElement>('#terms select');
  const status = document.querySelector('#terms output');
  if (!table || !search || !kind || !status) return;
  const [body] = table.tBodies;
  const rows = [...body.rows];

  const filterRows = (): void => {
    const query = search.value.trim().toLowerCase();
    for (const row of rows)
      row.hidden =
        !row.cells[0].textContent.includes(query) || (kind.value !== '' && row.cells[1].textContent !== kind.value);
    status.textContent = `${rows.filter((row) => !row.hidden).length.toLocaleString('en')} shown`;
  };
  search.oninput = filterRows;
  kind.onchange = filterRows;
  filterRows();

  const headers = [...table.rows[0].cells];
  for (const [column, header] of headers.entries()) {
    if (!header.classList.contains('number')) continue;
    const button = document.createElement('button');
    button.append(...header.childNodes);
    header.append(button);
    button.onclick = () => {
      const sign = header.ariaSort === 'descending' ? 1 : -1;
      for (const other of headers) other.ariaSort = null;
      header.ariaSort = sign > 0 ? 'ascending' : 'descending';
      const values = new Map(rows.map((row) => [row, Number(row.cells[column].textContent)]));
      body.replaceChildren(...rows.sort((a, b) => sign * ((values.get(a) ?? 0) - (values.get(b) ?? 0))));
    };
  }
}
