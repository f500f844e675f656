/** Makes the pictures in docs/images, from invented data. */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../src/core/package.js";
import { createAlidade } from "../src/index.js";
import { workerEnvironment } from "../src/worker/launch.js";
import { requireQgis } from "../src/worker/locate.js";
import { photographPage } from "./page-picture.js";

const CREDIT = "Source: invented data.";
const districts = { path: "districts.gpkg" };

const MAPS = {
  graduated: {
    TITLE: "Median household income",
    LAYERS: [{ ...districts, colour_by: "income", title: "Income", units: "€" }],
  },
  diverging: {
    TITLE: "Population change, 2011–2021",
    LAYERS: [{ ...districts, colour_by: "change", method: [-6, -3, -1, 1, 3, 6], title: "Change", units: "%" }],
  },
  categories: { TITLE: "Main land use", LAYERS: [{ ...districts, colour_by: "land_use", title: "Land use" }] },
  symbols: {
    TITLE: "Towns and relief",
    LAYERS: [
      { path: "towns.gpkg", size_by: "population", label: "name", title: "Population" },
      { path: "elevation.tif", hillshade: true, title: "Height", units: "m" },
    ],
  },
  "raster-classes": {
    TITLE: "Yearly rainfall",
    LAYERS: [{ path: "rainfall.tif", method: [500, 650, 800, 950], palette: "blues", title: "Rainfall", units: "mm" }],
  },
};

const incomes = { INPUT: "districts.gpkg", Y: "income", Y_LABEL: "Income (€)" };
const CHARTS = {
  bar: {
    ...incomes,
    KIND: "bar",
    X: "land_use",
    AGGREGATE: "median",
    X_LABEL: "Land use",
    Y_LABEL: "Median income (€)",
  },
  line: { INPUT: "gauges.csv", KIND: "line", X: "date", Y: "flow", GROUP: "gauge", Y_LABEL: "Flow (m³/s)" },
  scatter: { ...incomes, KIND: "scatter", X: "height", X_LABEL: "Height (m)" },
  histogram: { INPUT: "elevation.tif", KIND: "histogram", X_LABEL: "Height (m)" },
  box: { ...incomes, KIND: "box", X: "land_use", X_LABEL: "Land use" },
};

/** A PNG of 128 colours is a fraction of the size. */
const FEWER_COLOURS =
  "import sys; from PIL import Image; Image.open(sys.argv[1]).convert('RGB').quantize(128, Image.Quantize.MAXCOVERAGE, 2).save(sys.argv[2], optimize=True)";

const workspace = mkdtempSync(join(tmpdir(), "alidade-pictures-"));
const qgis = requireQgis();
const python = (...args: string[]) => execFileSync(qgis.python, args, { env: workerEnvironment(qgis, workspace) });
python(packagePath("scripts", "make_picture_data.py"), workspace);
mkdirSync(packagePath("docs", "images"), { recursive: true });
const alidade = await createAlidade({ workspace, workers: 1 });
try {
  for (const [kind, pictures, more] of [
    ["map", MAPS, { CREDIT }],
    ["chart", CHARTS, {}],
  ] as const)
    for (const [name, given] of Object.entries(pictures)) {
      const OUTPUT = `${kind}-${name}.png`;
      await alidade.runOperation({
        operation: `alidade:make_${kind}`,
        arguments: { ...given, ...more, DPI: 100, OUTPUT },
      });
      python("-c", FEWER_COLOURS, join(workspace, OUTPUT), packagePath("docs", "images", OUTPUT));
    }
  await photographPage(alidade, join(workspace, "page.png"));
  python("-c", FEWER_COLOURS, join(workspace, "page.png"), packagePath("docs", "images", "web-page.png"));
} finally {
  await alidade.close();
  rmSync(workspace, { recursive: true });
}
