import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { program, scalar } from "./gdal.js";

const STATISTIC = `
import sys, numpy
from osgeo import gdal
gdal.UseExceptions()
raster = gdal.Open(sys.argv[1])
band = raster.GetRasterBand(1)
cells = band.ReadAsArray()[band.GetMaskBand().ReadAsArray() > 0].astype(float) * (band.GetScale() or 1) + (band.GetOffset() or 0)
print(cells.size if sys.argv[2] == "count" else getattr(numpy, sys.argv[2])(cells))`;

function inFolder(value, folder, source) {
  if (Array.isArray(value)) return value.map((item) => inFolder(item, folder, source));
  if (value instanceof Object)
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inFolder(item, folder, source)]));
  const isPath =
    /^[\w-]+\.[a-z]\w+(\||$)/i.test(value) && (/^out/.test(value) || existsSync(join(source, value.split("|")[0])));
  return isPath ? `${folder}/${value}` : value;
}

function valueIn(root, reply, { sql, raster, values, points }) {
  if (values) return reply.values[values];
  const outputs = Object.values(reply.outputs).map(({ path }) => join(root, path));
  const output = outputs.find((path) => /out\.\w+$/.test(path)) ?? outputs[0];
  if (points) {
    program(
      "pdal",
      "translate",
      output,
      `${output}.txt`,
      "--writers.text.order=X:9,Y:9",
      "--writers.text.keep_unspecified=false",
    );
    return new Set(readFileSync(`${output}.txt`, "utf8").trim().split("\n").slice(1)).size;
  }
  return sql ? scalar(output, `SELECT (${sql}) AS answer`) : Number(program("python", "-c", STATISTIC, output, raster));
}

/** Runs the case in `source` from a copy under a neutral name. `fault` says how it fell short of tests/cases/README.md. */
export async function judgeCase(alidade, root, source, folder) {
  cpSync(source, join(root, folder), { recursive: true });
  const { operation, arguments: given, expect: right } = JSON.parse(readFileSync(join(source, "case.json"), "utf8"));
  const matches = (pattern, text) => pattern !== undefined && new RegExp(pattern, "i").test(text);
  let reply;
  try {
    reply = await alidade.runOperation({ operation, arguments: inFolder(given, folder, source) });
  } catch (error) {
    return matches(right.refuse ?? right.or_refuse, error.message) ? { error } : { fault: `refused: ${error.message}` };
  }
  if (right.refuse) return { reply, fault: "was not refused" };
  const value = "value" in right ? valueIn(root, reply, right) : undefined;
  const isRight = typeof value === "number" && Math.abs(value - right.value) <= right.tolerance;
  if (isRight || reply.warnings.some(({ message }) => matches(right.warn, message))) return { reply };
  return { reply, fault: value === undefined ? "drew no such warning" : `gave ${value} for ${right.value}` };
}

/** Runs the case with its trouble taken out of the data or the call. */
export function runCleanTwin(alidade, root, source, folder) {
  cpSync(source, join(root, folder), { recursive: true });
  const { operation, arguments: given, clean } = JSON.parse(readFileSync(join(source, "case.json"), "utf8"));
  const inCopy = (name) => join(root, folder, name);
  if (clean.replace) {
    const [file, pattern, text] = clean.replace;
    writeFileSync(inCopy(file), readFileSync(inCopy(file), "utf8").replace(new RegExp(pattern, "g"), text));
  }
  if (clean.gdal) program(...clean.gdal.slice(0, -1), inCopy(clean.gdal.at(-1)));
  return alidade.runOperation({ operation, arguments: inFolder({ ...given, ...clean.arguments }, folder, source) });
}
