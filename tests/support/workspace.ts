import { createHash } from "node:crypto";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { packagePath } from "../../src/core/package.js";
import { createAlidade } from "../../src/index.js";
import { program } from "./gdal.js";
import { collection, X, Y } from "./shapes.js";

/** A temporary folder that goes when the test file ends, with ways to fill it. */
export function useFolder(prefix = "alidade-test-") {
  const root = realpathSync(mkdtempSync(join(tmpdir(), prefix)));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  const path = (...parts) => join(root, ...parts);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
    return name;
  };
  return {
    root,
    path,
    write,
    read: (name) => readFileSync(path(name), "utf8"),
    json: (name) => JSON.parse(readFileSync(path(name), "utf8")),
    vector: (name, epsg, rows) => write(name, collection(epsg, rows)),
    copyFixtures: () => cpSync(packagePath("catalog", "fixtures"), root, { recursive: true }),
    /** A GeoTIFF whose cell at (column, row from the top) is `value(column, row)`. */
    grid(name, value, { epsg = 32633, x = X, y = Y, cell = 10, size = 20, type = "Float32", options = [] } = {}) {
      const rows = Array.from({ length: size }, (_, row) =>
        Array.from({ length: size }, (_, column) => value(column, row)).join(" "),
      );
      write(
        `${name}.asc`,
        `ncols ${size}\nnrows ${size}\nxllcorner ${x}\nyllcorner ${y}\ncellsize ${cell}\n${rows.join("\n")}\n`,
      );
      const crs = epsg ? ["-a_srs", `EPSG:${epsg}`] : [];
      program(
        "gdal_translate",
        "-q",
        "-oo",
        "DATATYPE=Float64",
        "-ot",
        type,
        ...crs,
        ...options,
        path(`${name}.asc`),
        path(name),
      );
      rmSync(path(`${name}.asc`));
      return name;
    },
    /** Every file's hash, by path; without our own state unless asked. */
    snapshot({ withState = false } = {}) {
      const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
      const names = files
        .map((entry) => relative(root, join(entry.parentPath, entry.name)))
        .filter((name) => withState || !name.startsWith(".alidade"));
      return Object.fromEntries(
        names.sort().map((name) => [
          name,
          createHash("sha256")
            .update(readFileSync(path(name)))
            .digest("hex"),
        ]),
      );
    },
  };
}

/** A folder with the library open on it, sharing one warm QGIS among a file's tests. */
export function useWorkspace(options = {}, prefix = undefined) {
  const workspace = {
    ...useFolder(prefix),
    alidade: undefined,
    run: (operation, args, more = {}) => workspace.alidade.runOperation({ operation, arguments: args, ...more }),
    /** The error of a run that must be refused. */
    refusal: (...call) =>
      workspace.run(...call).then(
        (reply) => Promise.reject(new Error(`Expected a refusal, but got ${JSON.stringify(reply)}`)),
        (error) => error,
      ),
  };
  beforeAll(async () => {
    workspace.alidade = await createAlidade({ workspace: workspace.root, workers: 1, ...options });
  });
  afterAll(() => workspace.alidade.close());
  return workspace;
}

export const codes = (reply) => reply.warnings.map((warning) => warning.code);
