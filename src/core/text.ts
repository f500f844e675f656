import { createRequire } from "node:module";

/** Required on first use, since most commands read no text and the detector is slow to load. */
const require = createRequire(import.meta.url);

/** One code page only: offered more, the detector misreads Western tables, whose few names tell it little. */
const ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252".split(" ");

export function encodingOf(bytes: Uint8Array): string {
  const { chardet } = require("jschardet") as typeof import("jschardet");
  // The detector takes a text that starts with these letters for a picture, a program or the like.
  const text = /^(BM|MZ|ID3|PAR1)/.test(String.fromCharCode(...bytes.subarray(0, 4))) ? bytes.subarray(2) : bytes;
  const { encoding } = chardet.detect(text, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  return (encoding ?? "utf-8").toLowerCase().replace(/ascii|utf-8-sig/, "utf-8");
}

export function decodeText(bytes: Uint8Array): string {
  return (require("iconv-lite") as typeof import("iconv-lite")).decode(bytes, encodingOf(bytes));
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The first few items, and how many more there are. */
export function listSome(items: readonly unknown[], limit = 5): string {
  const shown = items.slice(0, limit).join(", ");
  return items.length > limit ? `${shown} and ${items.length - limit} more` : shown;
}

export const percent = (share: number): string => `${Number(Number((share * 100).toFixed(3)).toPrecision(2))}%`;
