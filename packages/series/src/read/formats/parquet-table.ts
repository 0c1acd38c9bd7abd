import type { FileMetaData, SchemaElement } from 'hyparquet';
import { formatTime } from '../../time/calendar.ts';
import { createZone } from '../../time/zone.ts';
import { checkByteCount, checkCellCount, checkLineCount } from '../limits.ts';
import { filterTable, type Table } from '../table.ts';
import { withDecodeErrors } from './decode-errors.ts';

/** A zone as the serialized Arrow schema spells it: an IANA name or an offset, which ends in a null byte. */
const ARROW_ZONE =
  /(?:(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific|Etc|US|Canada)\/[\w/+-]+|[+-]\d\d:\d\d)(?=\0)/;

/**
 * The zone in which a column of instants was written. Parquet stores UTC, so without it a midnight in Shanghai would
 * fall on the previous date. pandas records the zone as JSON, and other Arrow writers only in the Arrow schema.
 */
function findZoneName({ key_value_metadata: entries = [] }: FileMetaData, columnName: string): string {
  const getValue = (key: string): string | undefined => entries.find((entry) => entry.key === key)?.value;
  const columns: { field_name?: string; metadata?: { timezone?: string } }[] =
    JSON.parse(getValue('pandas') ?? '{}').columns ?? [];
  const pandasZone = columns.find((column) => column.field_name === columnName)?.metadata?.timezone;
  return pandasZone ?? ARROW_ZONE.exec(atob(getValue('ARROW:schema') ?? ''))?.[0] ?? 'UTC';
}

/** The shortest decimal that rounds to a 32-bit float, so that 2171.4 is not read as 2171.39990234375. */
function formatFloat32(value: number): string {
  for (let digits = 6; digits < 9; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return String(rounded);
  }
  return String(Number(value.toPrecision(9)));
}

function createFormatter(metadata: FileMetaData, element: SchemaElement): (value: unknown) => string {
  const { name, type, logical_type: logicalType, converted_type: convertedType } = element;
  const isInstant = logicalType
    ? logicalType.type === 'TIMESTAMP' && logicalType.isAdjustedToUTC
    : convertedType?.startsWith('TIMESTAMP');
  const zone = isInstant ? createZone(findZoneName(metadata, name)) : undefined;
  return (value) => {
    if (value instanceof Date) {
      const instant = value.getTime();
      if (!zone) return formatTime(instant, Number.NaN).replace('T00:00:00', '');
      const stamp = zone.toStamp(instant);
      return formatTime(stamp, stamp - instant);
    }
    if (value === null || value === undefined || typeof value === 'object' || Number.isNaN(value)) return '';
    if (logicalType?.type === 'TIME') {
      const perMillisecond = { MILLIS: 1, MICROS: 1e3, NANOS: 1e6 }[logicalType.unit];
      return formatTime(Number(value) / perMillisecond, Number.NaN).slice(11);
    }
    return type === 'FLOAT' ? formatFloat32(value as number) : String(value).trim();
  };
}

/** The columns of a Parquet file, below a row of their names. Nested columns are omitted. */
export async function readParquetTable(bytes: Uint8Array): Promise<Table> {
  const [{ parquetMetadata, parquetRead, parquetSchema }, { compressors }] = await Promise.all([
    import('hyparquet'),
    import('hyparquet-compressors'),
  ]);
  return withDecodeErrors('Parquet file', async () => {
    const file = new Uint8Array(bytes).buffer;
    const metadata = parquetMetadata(file);
    const elements = parquetSchema(metadata).children.flatMap(({ element, children }) =>
      children.length > 0 ? [] : element,
    );
    const sum = (values: bigint[]): number => values.reduce((total, value) => total + Number(value), 0);
    const rowCount = sum(metadata.row_groups.map((group) => group.num_rows));
    const chunks = metadata.row_groups.flatMap((group) => group.columns);
    checkLineCount(rowCount);
    checkCellCount(rowCount * elements.length);
    checkByteCount(
      sum(chunks.map((chunk) => chunk.meta_data?.total_uncompressed_size ?? 0n)),
      'the file decompresses to',
    );

    const columns = elements.map(({ name }) => name);
    const formatters = elements.map((element) => createFormatter(metadata, element));
    const records = Promise.withResolvers<unknown[][]>();
    await parquetRead({ file, metadata, columns, compressors, onComplete: records.resolve });
    // pandas stores an index that has no name under a generated one.
    const header = columns.map((name) => (/^__index_level_\d+__$/.test(name) ? '' : name.trim()));
    const rows = [
      header,
      ...(await records.promise).map((record) => formatters.map((format, column) => format(record[column]))),
    ];
    return filterTable({ rows, lines: [...rows.keys()], separator: ',' }, (i) => rows[i].some(Boolean));
  });
}
