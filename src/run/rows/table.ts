import { z } from "zod";
import { type Bench, columnsOf, type Dataset, isVector } from "../../datasets/dataset.js";
import { COPY_KEY } from "../../datasets/formats.js";
import type { Source } from "../../worker/file-methods.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { SPARE_KEY } from "../engine/disguise.js";

export const tableSchema = z.object({
  columns: z.array(z.string()),
  rows: z.array(z.array(z.unknown())).describe("Each in the order of `columns`."),
  total: z.int(),
});

export type Table = z.infer<typeof tableSchema>;

declare module "../../worker/protocol.js" {
  interface Methods {
    read_page: [
      {
        source: Source;
        columns: string[];
        offset: number;
        limit: number;
        max_bytes: number;
        where?: string;
        order?: { column: string; descending: boolean }[];
      },
      Omit<Table, "columns"> | { error: string },
    ];
  }
}

/** A result of this size comes back in its run's own reply. */
const SMALL_ROWS = 50;
export const SMALL_BYTES = 4096;

export const isSmall = (table: Table): boolean =>
  table.total <= SMALL_ROWS && table.rows.length === table.total && jsonBytes(table) <= SMALL_BYTES;

export const jsonBytes = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

export const nameableColumns = (facts: VectorFacts): string[] =>
  columnsOf(facts).filter((name) => !name.includes(COPY_KEY));

/** A key that the format added only numbers the rows. One that somebody named is data. */
export function dataColumns(facts: VectorFacts): string[] {
  const isField = (name: string): boolean => facts.fields.some((field) => field.name === name);
  return nameableColumns(facts).filter((name) => isField(name) || !["fid", "ogc_fid", SPARE_KEY].includes(name));
}

/** All of a result's attributes, if they are few. */
export async function smallTable({ qgis }: Bench, result: Dataset | undefined): Promise<Table | undefined> {
  if (!result || !isVector(result) || result.facts.rows > SMALL_ROWS) return undefined;
  const columns = dataColumns(result.facts);
  const { source } = result;
  const page = await qgis.call("read_page", { source, columns, offset: 0, limit: SMALL_ROWS, max_bytes: SMALL_BYTES });
  const table = "rows" in page ? { columns, ...page } : undefined;
  return table && isSmall(table) ? table : undefined;
}
