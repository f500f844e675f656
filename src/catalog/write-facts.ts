import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { AlgorithmFacts } from "./facts.js";

const list = (items: string[], indent: string): string =>
  items.length === 0 ? "[]" : `[\n${items.map((item) => `${indent}  ${item}`).join(",\n")}\n${indent}]`;

/** One parameter a line, so that a new QGIS gives a diff that can be read. */
function format({ parameters, outputs, ...head }: AlgorithmFacts): string {
  const lines = (items: object[]): string =>
    list(
      items.map((item) => JSON.stringify(item)),
      "    ",
    );
  return `${JSON.stringify(head).slice(0, -1)},\n    "parameters": ${lines(parameters)},\n    "outputs": ${lines(outputs)}}`;
}

/** Writes `<provider>/<group>.facts.json` files under `folder`, and returns their paths. */
export function writeFacts(folder: string, engine: string, algorithms: AlgorithmFacts[]): string[] {
  const files = new Map<string, AlgorithmFacts[]>();
  const safe = (name: string | undefined): string => name?.replace(/[^\w-]+/g, "_") || "other";
  for (const algorithm of algorithms.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const file = join(folder, safe(algorithm.id.split(":")[0]), `${safe(algorithm.group)}.facts.json`);
    files.set(file, [...(files.get(file) ?? []), algorithm]);
  }
  for (const [file, group] of files) {
    mkdirSync(dirname(file), { recursive: true });
    const body = list(group.map(format), "");
    writeFileSync(file, `{"version": 1, "engine": ${JSON.stringify(engine)}, "algorithms": ${body}}\n`);
  }
  return [...files.keys()];
}
