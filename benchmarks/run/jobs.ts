/** The jobs of the run benchmark: what alidade is asked, and what its bare peer does with the same files. */

/** A dataset that run_data.py makes. Those that grow are made ten times as large at the second scale. */
export interface Made {
  kind: "points" | "squares" | "parcels" | "coasts" | "table";
  count: number;
  ending: string;
  grows?: boolean;
  /** Stored in degrees for alidade, while the peer has it in metres. */
  inDegrees?: boolean;
}

export interface BenchJob {
  name: string;
  title: string;
  /** With none, the job is `describe_dataset`. */
  operation?: string;
  /** The peer, where it is not the same algorithm. */
  gdal?: "ogrinfo" | "ogr2ogr";
  inputs: Record<string, Made>;
  ours?: Record<string, unknown>;
  /** The peer's arguments, where they differ. */
  bare?: Record<string, unknown>;
  rounds: number;
}

const layer = (kind: Made["kind"], count: number, more: Partial<Made> = {}): Made => ({
  kind,
  count,
  ending: "gpkg",
  grows: true,
  ...more,
});
const table = (count: number): Made => layer("table", count, { ending: "csv" });
const BUFFER = { operation: "native:buffer", ours: { DISTANCE: "10 m" }, bare: { DISTANCE: 10 } };

export const JOBS: BenchJob[] = [
  {
    name: "clip",
    title: "clip 160,000 polygons by two parcels",
    operation: "native:clip",
    inputs: { INPUT: layer("squares", 160_000), OVERLAY: layer("parcels", 2, { grows: false }) },
    rounds: 5,
  },
  {
    name: "pick",
    title: "pick one row of 200,000 polygons",
    operation: "native:extractbyattribute",
    inputs: { INPUT: layer("squares", 200_000) },
    ours: { FIELD: "id", OPERATOR: "=", VALUE: "12345" },
    bare: { FIELD: "id", OPERATOR: 0, VALUE: "12345" },
    rounds: 5,
  },
  {
    name: "join",
    title: "join 5,000 points to polygons of 500,000 vertices",
    operation: "native:joinattributesbylocation",
    inputs: { INPUT: layer("points", 5000), JOIN: layer("coasts", 500_000) },
    rounds: 3,
  },
  {
    name: "csv",
    title: "a CSV of 300,000 rows to GeoPackage",
    operation: "native:savefeatures",
    inputs: { INPUT: table(300_000) },
    rounds: 3,
  },
  {
    name: "ogr2ogr",
    title: "the same, against ogr2ogr",
    operation: "native:savefeatures",
    gdal: "ogr2ogr",
    inputs: { INPUT: table(300_000) },
    rounds: 1,
  },
  {
    name: "describe",
    title: "describe a CSV of 1,000,000 rows, against ogrinfo",
    gdal: "ogrinfo",
    inputs: { path: table(1_000_000) },
    rounds: 1,
  },
  {
    name: "small",
    title: "buffer 100 points, GeoJSON to GeoPackage",
    inputs: { INPUT: layer("points", 100, { ending: "geojson" }) },
    ...BUFFER,
    rounds: 21,
  },
  { name: "buffer", title: "buffer 200,000 points", inputs: { INPUT: layer("points", 200_000) }, ...BUFFER, rounds: 3 },
  {
    name: "degrees",
    title: "the same, from degrees",
    inputs: { INPUT: layer("points", 200_000, { inDegrees: true }) },
    ...BUFFER,
    rounds: 3,
  },
];
