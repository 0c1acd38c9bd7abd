/** Formatted cells, for a page or a terminal. */
export interface TextTable {
  header: string[];
  rows: string[][];
  /** The columns that hold words. The others hold numbers. */
  textColumns: number[];
}

export type Column<Row> = [name: string, cell: (row: Row) => string | undefined];

export function omitColumns({ header, rows, textColumns }: TextTable, ...names: string[]): TextTable {
  const kept = [...header.keys()].filter((i) => !names.includes(header[i]));
  const pickCells = (cells: string[]): string[] => kept.map((i) => cells[i]);
  return { header: pickCells(header), rows: rows.map(pickCells), textColumns: textColumns.map((i) => kept.indexOf(i)) };
}

/** A table without the columns that no row fills. The first column holds words. */
export function tabulate<Row>(rows: Row[], all: Column<Row>[]): TextTable {
  const columns = all.filter(([, cell]) => rows.some((row) => cell(row) !== undefined));
  return {
    header: columns.map(([name]) => name),
    rows: rows.map((row) => columns.map(([, cell]) => cell(row) ?? '')),
    textColumns: [0],
  };
}
