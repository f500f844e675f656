import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LayerHeader } from "../../../src/http/page/headers.js";
import { RunCard } from "../runs/card.js";
import { startOperation, whenEnded } from "../runs/runs.js";
import { freePath } from "../server/changes.js";
import { forTool, nameOf, stemOf } from "../server/paths.js";
import { Combo, USUAL_CRSS } from "../ui/combo.js";
import { Dialog } from "../ui/dialog.js";
import { Labelled } from "../ui/labelled.js";
import { Button, Select, same, submitted } from "../ui/parts.js";
import { closeDialog, openDialog, openTable, report, tablePath } from "../ui/screen.js";

type Columns = LayerHeader["columns"];

interface Coordinates {
  XFIELD: string;
  YFIELD: string;
  TARGET_CRS: string;
}

const LONGITUDE = /\b(lon|long|lng|longitude?|longitudine|lengtegraad|länge|laenge|längengrad)\b/;
const LATITUDE = /\b(lat|latitude?|latitudine|breedtegraad|breite|breitengrad)\b/;
const EASTING = /\b(x|xcoord|east|eastings?|rechtswert)\b/;
const NORTHING = /\b(y|ycoord|north|northings?|hochwert)\b/;

/** Only names that mean degrees, with no rival pair, settle the matter. Any other guess is the user's to confirm. */
function guessCoordinates(columns: Columns): Coordinates {
  const spaced = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ").toLowerCase();
  const named = (pattern: RegExp): string[] =>
    columns.filter(({ name }) => pattern.test(spaced(name))).map(({ name }) => name);
  const [longitudes, latitudes] = [named(LONGITUDE), named(LATITUDE)];
  const inDegrees = longitudes.length > 0 && latitudes.length > 0;
  const [[XFIELD = ""], [YFIELD = ""]] = inDegrees ? [longitudes, latitudes] : [named(EASTING), named(NORTHING)];
  return { XFIELD, YFIELD, TARGET_CRS: longitudes.length === 1 && latitudes.length === 1 ? "EPSG:4326" : "" };
}

export function hasCoordinates(columns: Columns = []): boolean {
  const { XFIELD, YFIELD } = guessCoordinates(columns);
  return Boolean(XFIELD && YFIELD);
}

async function makePoints(path: string, coordinates: Coordinates): Promise<{ run: string; made: boolean }> {
  const OUTPUT = await freePath(`outputs/${stemOf(path)}_points`, ".gpkg");
  const args = { INPUT: forTool(path), ...coordinates, OUTPUT };
  const run = await startOperation("native:createpointslayerfromtable", args);
  const { status, warnings = [] } = await whenEnded(run);
  if (status === "ok" && tablePath.value === path) openTable(OUTPUT);
  return { run, made: status === "ok" && warnings.length === 0 };
}

function PointsDialog({ path, columns, tried }: { path: string; columns: Columns; tried?: string }): VNode {
  const [given, setGiven] = useState(guessCoordinates(columns));
  const [run, setRun] = useState(tried);
  const [busy, setBusy] = useState(false);
  const set = (name: keyof Coordinates) => (value: string) => setGiven({ ...given, [name]: value });
  const options = same(["", ...columns.map(({ name }) => name)]);
  const make = async (): Promise<void> => {
    setBusy(true);
    const outcome = await makePoints(path, given).catch(report);
    setBusy(false);
    if (outcome?.made) closeDialog();
    else setRun(outcome?.run);
  };
  return (
    <Dialog title={`Put ${nameOf(path)} on the map`}>
      <form class="stack" onSubmit={submitted(make)}>
        <div class="pairs">
          <Labelled label="Longitude or easting">
            {(id) => <Select id={id} value={given.XFIELD} options={options} onChange={set("XFIELD")} />}
          </Labelled>
          <Labelled label="Latitude or northing">
            {(id) => <Select id={id} value={given.YFIELD} options={options} onChange={set("YFIELD")} />}
          </Labelled>
        </div>
        <Labelled
          label="Coordinate system"
          help="The one that the numbers are in, by its EPSG code, such as EPSG:27700."
        >
          {(id) => <Combo id={id} value={given.TARGET_CRS} choices={USUAL_CRSS} onChange={set("TARGET_CRS")} />}
        </Labelled>
        <button type="submit" class="primary" disabled={busy || !Object.values(given).every(Boolean)}>
          {busy ? "Making points…" : "Make points"}
        </button>
      </form>
      {run && !busy && <RunCard id={run} />}
    </Dialog>
  );
}

/** One click for longitudes and latitudes. It asks if it cannot tell, and shows a run that had anything to say. */
export function PutOnMap({ path, columns }: { path: string; columns: Columns }): VNode {
  const [busy, setBusy] = useState(false);
  const put = async (): Promise<void> => {
    const guess = guessCoordinates(columns);
    setBusy(true);
    const outcome = guess.TARGET_CRS ? await makePoints(path, guess).catch(report) : undefined;
    setBusy(false);
    if (!outcome?.made) openDialog(<PointsDialog path={path} columns={columns} tried={outcome?.run} />);
  };
  return (
    <Button look="small" label={`Put ${nameOf(path)} on the map`} onClick={() => busy || put()}>
      {busy ? "Making points…" : "Put on map"}
    </Button>
  );
}
