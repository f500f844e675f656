import { CrsValue } from "../../arguments/call.js";
import type { CrsFacts } from "../../worker/protocol.js";
import { crsName, type Run } from "../run.js";
import type { Target } from "../targets.js";
import { prepareCellValues } from "./cell-values.js";
import { fillIn } from "./fill-in.js";
import { anchorOf, chooseFrame } from "./frame.js";
import { prepareHeights } from "./heights.js";
import { applySourceCrs, checkDatumShift, crsArgument } from "./input-crs.js";
import { prepareGrids, requireSquareCells } from "./move-rasters.js";
import { prepareVectors } from "./move-vectors.js";
import { refuseHugeGrid, resolvePositions } from "./positions.js";
import { resolveQuantities } from "./quantities.js";
import { checkTexts } from "./texts.js";

/** The CRS that the caller asked results to be in, if the operation takes one and has data to take there. */
async function askedCrs(run: Run): Promise<CrsFacts | undefined> {
  const { sets_crs, crs: handling } = run.rules;
  const model = run.input(run.operation.parameters.find(({ name }) => name === sets_crs)?.of);
  const asked = (await crsArgument(run, sets_crs)) ?? model?.current.facts.crs;
  if (!asked || !sets_crs) return undefined;
  run.call.values[sets_crs] ??= new CrsValue(asked.id);
  if (run.data.length === 0 && handling !== "ignored") {
    // It creates data from nothing, so it can do so in the working CRS like any other.
    run.call.values[sets_crs] = new CrsValue((run.frame.working ?? asked).id);
    return undefined;
  }
  for (const { current } of run.spatial) {
    const { crs } = current.facts;
    if (handling !== "ignored") await checkDatumShift(run, current, asked);
    else if (crs && crs.id !== asked.id) {
      const fix = "To move the data to another CRS, reproject it instead.";
      run.warn(
        "CRS_RELABELLED",
        `${current.label} was in ${crsName(crs)} and is now labelled ${crsName(asked)}, with its coordinates unchanged. ${fix}`,
      );
    }
  }
  return asked;
}

/** Makes the opened inputs and the arguments fit to be given to the algorithm. Returns the CRS asked for, if any. */
export async function prepare(run: Run, targets: Target[]): Promise<CrsFacts | undefined> {
  const needs = await checkTexts(run);
  await applySourceCrs(run);
  run.frame = await chooseFrame(run, needs);
  const asked = await askedCrs(run);
  await prepareCellValues(run);
  await prepareGrids(run, targets);
  requireSquareCells(run);
  await prepareHeights(run);
  await prepareVectors(run);
  const unitsOf = run.rules.crs === "ignored" ? undefined : asked;
  const sizes = resolveQuantities(run, unitsOf);
  const { extent, crs } = anchorOf(run)?.current.facts ?? {};
  const own =
    extent && crs && unitsOf
      ? await run.qgis.call("transform_box", { box: extent, source: crs.id, target: unitsOf.id }).catch(() => undefined)
      : extent;
  refuseHugeGrid(
    run,
    sizes,
    (await resolvePositions(run, unitsOf)) ?? own,
    targets.some(({ kind }) => kind === "raster"),
  );
  await fillIn(run);
  return asked;
}
