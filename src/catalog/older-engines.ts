/** What the cases, the examples and the twin sweep showed to be wrong on Debian 12's QGIS 3.22, with GDAL 3.6. */

interface Fault {
  /** The release that was tried. Earlier ones are taken to be no better. */
  on: ["qgis" | "gdal", string];
  /** By id, or by the start of an id where it ends in a dot. */
  reasons: Record<string, string>;
}

const NO_SIGNATURES = "It does not find the signature file that GRASS 8 writes.";
const NO_RENAMING = "It cannot edit a copy of a GeoPackage that a newer GDAL wrote.";
const NO_CRS = "Its result has no CRS, so it cannot be placed.";

const FAULTS: Fault[] = [
  {
    on: ["qgis", "3.22"],
    reasons: {
      "alidade:make_map": "It lacks the layout and label settings that a map is made with.",
      "grass:i.cluster": NO_SIGNATURES,
      "grass:i.gensig": NO_SIGNATURES,
      "grass:i.gensigset": NO_SIGNATURES,
      "grass:r.li.": "It puts the sampling settings where GRASS 8 does not look.",
      "native:createconstantrasterlayer": "It can add a row and a column to the extent.",
      "native:dxfexport": "It lacks a setting that every export is given.",
      "native:snapgeometries": "Vertices snap to other places when the layer is in feet.",
      "native:splitwithlines": "Its pieces differ across 180°.",
      "native:wedgebuffers": "Its wedges change in size when the layer is in degrees.",
      "qgis:hypsometriccurves": "It leaves out zones that have Z and M.",
      "qgis:idwinterpolation": NO_CRS,
      "qgis:polarplot": "It calls a chart that Plotly no longer has.",
      "qgis:tininterpolation": NO_CRS,
    },
  },
  {
    on: ["gdal", "3.6"],
    reasons: {
      "gdal:cliprasterbymasklayer": "It changes the size of the cells.",
      "gdal:rastercalculator": "It can write infinity where an input has nodata.",
      "gdal:rasterize": "It can add a row or a column to the extent.",
      "native:createattributeindex": NO_RENAMING,
      "native:createspatialindex": NO_RENAMING,
      "native:truncatetable": NO_RENAMING,
    },
  },
];

const release = (version: string): string => version.split(".").slice(0, 2).join(".");

/** Why these engines cannot be trusted with an operation, if they cannot. */
export function faultOn(versions: Record<"qgis" | "gdal", string>, id: string): string | undefined {
  return FAULTS.flatMap(({ on: [engine, tried], reasons }) => {
    if (release(versions[engine]).localeCompare(tried, "en", { numeric: true }) > 0) return [];
    const reason = reasons[id] ?? Object.entries(reasons).find(([key]) => key.endsWith(".") && id.startsWith(key))?.[1];
    return reason ? `${id} is unavailable on ${engine.toUpperCase()} ${versions[engine]}. ${reason}` : [];
  })[0];
}
