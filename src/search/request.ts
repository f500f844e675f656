import { z } from "zod";
import { AlidadeError, quoted, suggest, type Warning } from "../core/errors.js";
import { FAMILIES } from "../core/facets.js";
import { NARROWING_FACETS, type SearchRequest, searchRequestSchema } from "./schema.js";
import { MAX_QUERY_CHARACTERS } from "./text/query.js";

function parse(given: unknown): SearchRequest {
  const parsed = searchRequestSchema.safeParse(given);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  if (issue?.code === "unrecognized_keys") {
    const [name = ""] = issue.keys;
    const accepted = suggest(name, Object.keys(searchRequestSchema.shape));
    throw new AlidadeError("UNKNOWN_ARGUMENT", `A search takes no ${quoted(name)}. ${accepted}`);
  }
  const where = z.core.toDotPath(issue?.path ?? []) || "request";
  throw new AlidadeError("INVALID_ARGUMENT", `The search's ${where} is not valid. ${issue?.message}.`);
}

/** Refuses what cannot be searched for, and warns of whatever will be ignored. */
export function checkRequest(given: unknown): { request: SearchRequest; warnings: Warning[] } {
  const request = parse(given);
  const query = request.query.trim();
  const warnings: Warning[] = [];
  const warn = (code: string, message: string) => warnings.push({ code, message });
  if (!query && !request.family && NARROWING_FACETS.every((facet) => request[facet] === undefined)) {
    throw new AlidadeError(
      "EMPTY_QUERY",
      'The query is empty. Describe the job, as in "count points in each polygon".',
    );
  }
  if (query.length > MAX_QUERY_CHARACTERS) {
    warn("QUERY_TRUNCATED", `Only the first ${MAX_QUERY_CHARACTERS} characters were read. A sentence or two is best.`);
  }
  const family = FAMILIES.find((known) => known === request.family?.trim().toLowerCase());
  if (request.family && !family) {
    warn(
      "UNKNOWN_FAMILY",
      `The family ${quoted(request.family, 40)} was ignored. ${suggest(request.family, FAMILIES)}`,
    );
  }
  return { request: { ...request, query, family }, warnings };
}
