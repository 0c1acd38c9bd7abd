/** A file's cells as trimmed text, without its empty rows. */
export interface Table {
  rows: string[][];
  /** Each row's line in the file, or its position in a JSON list or a Parquet file. */
  lines: number[];
  /** What separated the cells. JSON, Parquet and workbooks count as comma-separated. */
  separator: string;
}

/** A sheet of a workbook, or a file in an archive. The only table of a plain file has an empty name. */
export interface Sheet {
  name: string;
  read(): Table | Promise<Table>;
}

/** The number of rows from which the layout of a table is inferred. */
export const SAMPLE_ROWS: number = 200;

/** The rows whose index satisfies `predicate`. */
export function filterTable(table: Table, predicate: (index: number) => boolean): Table {
  const indices = [...table.rows.keys()].filter(predicate);
  return { ...table, rows: indices.map((i) => table.rows[i]), lines: indices.map((i) => table.lines[i]) };
}

/** The rows from `start` up to but not including `end`. */
export function sliceTable(table: Table, start: number, end?: number): Table {
  return { ...table, rows: table.rows.slice(start, end), lines: table.lines.slice(start, end) };
}
