import type { Decision, Manifest } from "./manifest.js";

type Told = [side: Decision["side"], change: string];

/** What the notes of a 1.0 manifest say was done. Those with nothing beside them are about an argument. */
const NOTES: [RegExp, Told?][] = [
  [/ was reprojected, on a copy, from /, ["input", "reprojected"]],
  [/^The CRS of .* was declared by the caller/, ["input", "crs_declared"]],
  [/^NaN cells of /, ["input", "nodata_declared"]],
  [/^The scale .* were applied to its cells/, ["input", "unscaled"]],
  [/, so that integer arithmetic cannot overflow/, ["input", "retyped"]],
  [/^The heights of .* were converted/, ["input", "heights_converted"]],
  [/^Cells were not resampled/, ["input", "cells_restated"]],
  [/ was read with /, ["input", "parsed"]],
  [/ and resampled back by nearest cell/, ["output", "resampled"]],
  [/^\w+ was (left at its default|set to \S+, so that)/],
];

const WARNINGS = new Map<string, Told>([
  ["GEOMETRY_REPAIRED", ["input", "repaired"]],
  ["UNDECLARED_NODATA", ["input", "nodata_declared"]],
  ["RASTER_REPROJECTED", ["input", "reprojected"]],
  ["RASTER_RESAMPLED", ["input", "resampled"]],
  ["GRIDS_ALIGNED", ["input", "aligned"]],
  ["HEIGHT_UNIT_ASSUMED", ["input", "heights_converted"]],
  ["ENCODING_ASSUMED", ["input", "parsed"]],
  ["ANTIMERIDIAN", ["input", "unwrapped"]],
  ["VALUES_ROUNDED", ["output", "retyped"]],
  ["TEXT_ESCAPED", ["output", "text_escaped"]],
]);

function statementsOf({ notes, warnings = [], repairs, crs_decisions }: Manifest): [text: string, told: Told][] {
  const ofNote = (note: string): Told | undefined => {
    const known = NOTES.find(([pattern]) => pattern.test(note));
    return known ? known[1] : ["output", "converted"];
  };
  // Without a repair, this warning only voiced a suspicion.
  const acted = warnings.filter(({ code }) => code !== "UNDECLARED_NODATA" || repairs.length > 0);
  const all: [string, Told | undefined][] = [
    ...notes.map((note): [string, Told | undefined] => [note, ofNote(note)]),
    ...acted.map(({ code, message }): [string, Told | undefined] => [message, WARNINGS.get(code)]),
    ["", crs_decisions.analysis_crs?.endsWith("for each region") ? ["input", "split_by_region"] : undefined],
  ];
  return all.flatMap(([text, told]) => (told ? [[text, told]] : []));
}

/** The `decisions` of a 1.0 manifest, which told of them only in its notes and warnings. */
export function decisionsFromProse(manifest: Manifest): Decision[] {
  const { output, crs_decisions } = manifest;
  const named = (side: Decision["side"], { parameter = "", path }: Manifest["inputs"][number]): Decision => ({
    ...{ side, parameter, path },
    changes: [],
  });
  const inputs = manifest.inputs.map((input) => named("input", input));
  const outputs = output ? [named("output", output)] : [];
  for (const [text, [side, change]] of statementsOf(manifest)) {
    const among = side === "input" ? inputs : outputs;
    const mentioned = among.filter(({ path }) => [" ", "|"].some((end) => ` ${text}`.includes(` ${path}${end}`)));
    for (const { changes } of mentioned.length > 0 ? mentioned : among.slice(0, 1)) changes.push(change);
  }
  // Nothing was said of bringing a result back from a CRS that the inputs had been moved to, or that none of them had.
  const working = crs_decisions.analysis_crs;
  const moved = inputs.some(({ changes }) => changes.includes("reprojected"));
  const away = moved || !manifest.inputs.some(({ crs }) => crs === working);
  if (working && away && output?.crs && output.crs !== working) outputs[0]?.changes.push("reprojected");
  return [...inputs, ...outputs].filter(({ changes }) => changes.length > 0);
}
