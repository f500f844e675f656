import { closeSync, openSync, readSync } from "node:fs";

export function readBytes(path: string, position: number, length: number): Buffer {
  const file = openSync(path, "r");
  try {
    const bytes = Buffer.alloc(length);
    return bytes.subarray(0, readSync(file, bytes, 0, length, position));
  } finally {
    closeSync(file);
  }
}

type Row = (string | number | null)[];
const MAX_PAGES = 500;
const [INTERIOR, LEAF] = [5, 13];
const INTEGER_BYTES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0];

function varint(bytes: Buffer, start: number): [value: number, next: number] {
  let value = 0;
  for (let at = start; at < start + 8; at++) {
    const byte = bytes.readUInt8(at);
    value = value * 128 + (byte & 127);
    if (byte < 128) return [value, at + 1];
  }
  return [-1, start + 9];
}

/** An INTEGER PRIMARY KEY is stored as NULL, so `key` stands for every NULL. Blobs and reals are left out. */
function decode(record: Buffer, key: number): Row {
  const row: Row = [];
  const [headerEnd, first] = varint(record, 0);
  for (let at = first, body = headerEnd; at < headerEnd; ) {
    const [type, next] = varint(record, at);
    const size = INTEGER_BYTES[type] ?? Math.floor((type - 12) / 2);
    if (type > 12 && type % 2 === 1) row.push(record.toString("utf8", body, body + size));
    else if (type >= 1 && type <= 5) row.push(record.readIntBE(body, size));
    else row.push(type === 0 ? key : type === 8 || type === 9 ? type - 8 : null);
    [at, body] = [next, body + size];
  }
  return row;
}

/**
 * Reads a GeoPackage's small tables straight from their pages (sqlite.org/fileformat.html). Node 20 has no SQLite,
 * and opening a database with one can write beside it. A damaged file makes it throw.
 */
export class SqliteFile {
  readonly #size: number;
  readonly #schema: Row[];
  #pagesRead = 0;

  constructor(readonly path: string) {
    const size = readBytes(path, 16, 2).readUInt16BE();
    this.#size = size === 1 ? 65_536 : size;
    this.#schema = this.#scan(1).filter(([type]) => type === "table");
  }

  rows(table: string): Row[] {
    const root = this.#schema.find(([, name]) => name === table)?.[3];
    return root ? this.#scan(Number(root)) : [];
  }

  /** Known only where every name is quoted, as GDAL writes them. */
  columns(table: string): string[] | undefined {
    const sql = String(this.#schema.find(([, name]) => name === table)?.[4] ?? "");
    const parts = sql.replace(/^CREATE TABLE\s*("[^"]*"|\w+)\s*\(/i, "").split(",");
    const names = parts.map((part) => /^\s*"([^"]+)" /.exec(part)?.[1]);
    return names.every((name) => name !== undefined) ? names : undefined;
  }

  #page(number: number): Buffer {
    if (++this.#pagesRead > MAX_PAGES) throw new Error("too many pages");
    return readBytes(this.path, (number - 1) * this.#size, this.#size);
  }

  #scan(number: number): Row[] {
    const page = this.#page(number);
    const start = number === 1 ? 100 : 0;
    const isLeaf = page[start] === LEAF;
    if (!isLeaf && page[start] !== INTERIOR) throw new Error("not a table's page");
    const cells = Array.from({ length: page.readUInt16BE(start + 3) }, (_, index) =>
      page.readUInt16BE(start + (isLeaf ? 8 : 12) + 2 * index),
    );
    if (isLeaf) return cells.map((cell) => this.#row(page, cell));
    return [...cells, start + 8].flatMap((at) => this.#scan(page.readUInt32BE(at)));
  }

  #row(page: Buffer, cell: number): Row {
    const [length, afterLength] = varint(page, cell);
    const [key, start] = varint(page, afterLength);
    const [most, least] = [this.#size - 35, Math.floor(((this.#size - 12) * 32) / 255) - 23];
    const fitting = least + ((length - least) % (this.#size - 4));
    const local = length <= most ? length : fitting <= most ? fitting : least;
    const parts = [page.subarray(start, start + local)];
    for (let next = local < length ? page.readUInt32BE(start + local) : 0; next > 0; ) {
      const overflow = this.#page(next);
      parts.push(overflow.subarray(4));
      next = overflow.readUInt32BE(0);
    }
    return decode(Buffer.concat(parts), key);
  }
}
