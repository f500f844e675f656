import type { AdviceTable } from "./advice.js";

/** The HTTP server, maps, outside sources, batches and the desktop link. */
export const SERVICE_ADVICE: AdviceTable = {
  "METHOD_NOT_ALLOWED NOT_FOUND": [
    "The request names no route, or uses the wrong method.",
    "Tools are POST /v1/<tool>; /openapi.json lists them.",
  ],
  INVALID_JSON: ["The text is not JSON.", "Mend it at the place that the message names."],
  BODY_TOO_LARGE: ["The request's body is over the limit.", "Pass paths to files in the workspace, not data."],
  "QUEUE_FULL TOO_MANY_STREAMS": [
    "The server has as much waiting as it allows.",
    "Try again shortly, with fewer calls at once.",
  ],
  "FOREIGN_HOST FOREIGN_ORIGIN": [
    "The request came by another host name, or from another site's page.",
    "Address the server as 127.0.0.1, and use its own page.",
  ],
  UNAUTHORIZED: [
    "The bearer token is missing or wrong.",
    "Send the one in ALIDADE_API_TOKEN, or the one that serve printed.",
  ],
  UNKNOWN_SESSION: ["The MCP session has ended.", "Initialize a new one."],
  "PORT_IN_USE PORT_UNAVAILABLE": ["The port cannot be opened.", "Choose another with --port, or 0 for any free one."],
  UNKNOWN_MAP_EVENT: ["There is no map event of that name.", "Use one of those that the message lists."],
  NO_PAGE_ATTACHED: ["No page or desktop is listening.", "Open the address that serve printed, then call again."],
  "NO_GEOMETRY EMPTY_LAYER": [
    "The layer has nothing to draw.",
    "For a table of coordinates, run native:createpointslayerfromtable first.",
  ],
  "SOURCE_UNAVAILABLE CIRCUIT_OPEN": [
    "An outside server or function is down, or has been failing.",
    "See its health in list_capabilities, and try again once it is back.",
  ],
  SECRET_HIDDEN: [
    "A result held a value from the server's headers or env.",
    "Nothing is needed; that value now reads [secret].",
  ],
  "INVALID_JOB BATCH_EMPTY": [
    "A batch needs one {operation, arguments} or {plan} on each line.",
    "Mend the line that the message names.",
  ],
  BATCH_TOO_LARGE: ["The batch has more jobs than the limit.", "Split it."],
  JOB_DEPENDS_ON_JOB: ["One job reads what another writes, and jobs run in any order.", "Make the two into one plan."],
  QUEUE_UNREACHABLE: ["Redis does not answer.", "Start it, or correct the --queue address."],
  QUEUE_VERSION: ["The queue holds a message from another release.", "Run the same release on every host."],
  JOB_LOST: ["The workers that took this job ended before it did.", "Run the batch again; finished jobs are skipped."],
  "DESKTOP_NOT_CONFIGURED DESKTOP_UNAVAILABLE NOT_SHOWN": [
    "No open QGIS can be reached.",
    "Start the qgis_mcp plugin's server, and set qgis_mcp in the settings.",
  ],
  DESKTOP_WRONG_FRAMING: [
    "The qgis_mcp plugin and its fork frame their messages differently, and the settings name the other way.",
    'Set qgis_mcp.framing to "length" for the fork, and to "raw" for the original.',
  ],
  "DESKTOP_BAD_REPLY DESKTOP_REPLY_CUT DESKTOP_TIMEOUT": [
    "QGIS's reply was late, cut short or in another framing.",
    "Check qgis_mcp's port and framing, and look in QGIS before repeating the call.",
  ],
  "DESKTOP_ERROR DESKTOP_EXPORT_FAILED": [
    "The open QGIS refused the request, or could not write to the workspace.",
    "See the message, and check that QGIS sees the same folder.",
  ],
  LAYER_AMBIGUOUS: ["Several open layers have that name.", "Give the layer's id."],
  SOURCE_NOT_VERIFIED: [
    "The run began from QGIS's copy of an open layer.",
    "For full lineage, save the layer in the workspace and run on that file.",
  ],
};
