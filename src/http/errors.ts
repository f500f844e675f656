import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { asAlidadeError } from "../core/errors.js";

const CODES_BY_STATUS: [ContentfulStatusCode, string][] = [
  [400, "INVALID_JSON INVALID_ARGUMENT UNKNOWN_ARGUMENT MISSING_ARGUMENT INVALID_PATH EMPTY_QUERY UNKNOWN_MAP_EVENT"],
  [401, "UNAUTHORIZED"],
  [403, "FOREIGN_HOST FOREIGN_ORIGIN PATH_OUTSIDE_WORKSPACE PATH_PROTECTED PERMISSION_DENIED"],
  [404, "NOT_FOUND UNKNOWN_TOOL UNKNOWN_OPERATION UNKNOWN_RUN UNKNOWN_SESSION FILE_NOT_FOUND MANIFEST_NOT_FOUND"],
  [404, "RESUME_TOKEN_INVALID"],
  [405, "METHOD_NOT_ALLOWED"],
  [409, "CANCELLED NO_PAGE_ATTACHED OUTPUT_CHANGED OUTPUT_IN_USE RESUME_TOKEN_STALE"],
  [410, "RESUME_TOKEN_EXPIRED"],
  [413, "BODY_TOO_LARGE"],
  [429, "QUEUE_FULL TOO_MANY_STREAMS"],
  [500, "INTERNAL_ERROR WORKER_CRASHED STATE_UNREADABLE"],
  [502, "PLANNER_AUTH_FAILED PLANNER_REQUEST_REJECTED PLANNER_BAD_REPLY PLANNER_CUT_OFF"],
  [503, "PLANNER_NOT_CONFIGURED PLANNER_RATE_LIMITED PLANNER_UNAVAILABLE"],
  [503, "SHUTTING_DOWN QGIS_NOT_FOUND QGIS_START_FAILED SOURCE_UNAVAILABLE CIRCUIT_OPEN WORKSPACE_BUSY"],
  [504, "TIME_LIMIT"],
  [507, "DISK_FULL"],
];

const STATUS_OF = new Map(
  CODES_BY_STATUS.flatMap(([status, codes]) => codes.split(" ").map((code) => [code, status] as const)),
);

/** Any failure as the one envelope. A code not listed is a request that was understood and refused: 422. */
export function errorResponse(thrown: unknown, c: Context): Response {
  const error = asAlidadeError(thrown);
  const status = STATUS_OF.get(error.code) ?? 422;
  if (status === 401) c.header("WWW-Authenticate", "Bearer");
  if (status === 429) c.header("Retry-After", "1");
  if (status === 405) c.header("Allow", String(error.details.allow));
  return c.json(error.toJSON(), status);
}
