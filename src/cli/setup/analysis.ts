import { ANALYSIS_LOCK, ANALYSIS_SIZE, analysisFolder } from "../../worker/analysis.js";
import type { QgisInstall } from "../../worker/locate.js";
import type { InstallStep } from "./install.js";

export const ANALYSIS = {
  what: "the optional analysis libraries (PySAL, scikit-learn, GSTools and others) from PyPI, into the cache",
  size: ANALYSIS_SIZE,
};

/** Importing them proves that they fit this Python. It also compiles what is used, which a sandboxed worker cannot save. */
const TRIAL =
  "import sys; sys.path.insert(0, sys.argv[1]); " +
  "import esda, spreg, mgwr.gwr, mgwr.sel_bw, pointpats, spopt, tobler, gstools, pykrige, sklearn.ensemble";

export function analysisStep(qgis: QgisInstall): InstallStep {
  const prefix = analysisFolder(qgis);
  const pip = "-m pip install --quiet --no-deps --no-compile --only-binary :all:".split(" ");
  return {
    ...ANALYSIS,
    prefix,
    commands: [
      [qgis.python, "-s", ...pip, "--target", prefix, "--requirement", ANALYSIS_LOCK],
      [qgis.python, "-I", "-W", "ignore", "-c", TRIAL, prefix],
    ],
    byHand:
      'They need a QGIS whose Python is 3.12 or later, with pip and numpy 2.1; "alidade setup --own" installs one. ' +
      "Every operation that does not name them works without them.",
  };
}
