import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { start, startOperation } from "../runs/runs.js";
import { call } from "../server/api.js";
import { useHeader } from "../server/headers.js";
import { fileOf, forTool, nameOf, stemOf } from "../server/paths.js";
import { Dialog } from "../ui/dialog.js";
import { Labelled } from "../ui/labelled.js";
import { Select, submitted } from "../ui/parts.js";
import { Problem } from "../ui/plain-words.js";
import { useLoaded } from "../ui/use-loaded.js";
import { saveFile } from "./download.js";
import { MethodsButton } from "./methods.js";
import { useExport } from "./use-export.js";

const TABLE_FORMATS = [
  [".csv", "CSV"],
  [".xlsx", "Excel workbook"],
  [".gpkg", "GeoPackage"],
] as const;
const SHAPE_FORMATS = [
  [".geojson", "GeoJSON"],
  [".shp", "Shapefile, zipped"],
  [".kml", "KML"],
] as const;

/** Some of a table's rows. */
export interface Subset {
  where: string;
  /** Such as "the 12 rows that pass the filter". */
  words: string;
}

function convert(path: string, OUTPUT: string, where: string | undefined): Promise<string> {
  const steps = [
    where && { id: "rows", operation: "native:extractbyexpression", arguments: { EXPRESSION: where } },
    // These two formats hold only longitudes and latitudes.
    /\.(geojson|kml)$/.test(OUTPUT) && {
      id: "degrees",
      operation: "native:reprojectlayer",
      arguments: { TARGET_CRS: "EPSG:4326" },
    },
  ].flatMap((step) => step || []);
  const [first, second] = steps;
  const INPUT = forTool(path);
  if (!first || !second)
    return startOperation(first?.operation ?? "native:savefeatures", { INPUT, ...first?.arguments, OUTPUT }, false);
  const chained = [
    { ...first, arguments: { INPUT, ...first.arguments } },
    { ...second, arguments: { INPUT: `$${first.id}`, ...second.arguments, OUTPUT } },
  ];
  return start("execute_plan", { plan: { steps: chained } }, false);
}

export function DataExport({ path, hasRows, subset }: { path: string; hasRows: boolean; subset?: Subset }): VNode {
  const kind = useHeader(hasRows ? path : "")?.kind;
  const [format, setFormat] = useState(subset ? ".csv" : "");
  const [error, setError] = useState<unknown>();
  const { busy, outcome, run } = useExport();
  const file = fileOf(path);
  const { value: methods } = useLoaded(() => call<{ methods: string }>("page/methods", { path }), [path]);
  const formats = [
    ...(subset ? [] : [["", "The file as it is"] as const]),
    ...(hasRows ? TABLE_FORMATS : []),
    ...(kind && kind !== "table" ? SHAPE_FORMATS : []),
  ];
  const make = (): unknown =>
    format
      ? run(stemOf(path), format, (output) => convert(path, output, subset?.where))
      : saveFile(file).catch(setError);
  return (
    <Dialog title={`Export ${nameOf(path)}`}>
      <form class="stack" onSubmit={submitted(make)}>
        {subset && <p>Only {subset.words}.</p>}
        <Labelled label="Format">
          {(id) => <Select id={id} value={format} options={formats} onChange={setFormat} />}
        </Labelled>
        <div class="chips">
          <button type="submit" class="primary" aria-disabled={busy}>
            Export
          </button>
          {methods && <MethodsButton write={async () => methods.methods} />}
        </div>
      </form>
      <Problem error={error} />
      {outcome}
    </Dialog>
  );
}
