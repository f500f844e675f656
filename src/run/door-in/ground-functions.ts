import type { Bench, Dataset } from "../../datasets/dataset.js";
import { kindOf } from "../../datasets/dataset.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import type { Amendment, Job } from "../job.js";
import { mainInput, vectorsOf } from "../job.js";
import { PLANAR } from "./expression-functions.js";
import { shapeKeeping } from "./layers.js";

/** Texts, quoted names and comments, which hide brackets; then names before a bracket, and the brackets and commas. */
const TOKENS = /'(?:[^'\\]|\\.)*'|"[^"]*"|--[^\n]*|\/\*.*?\*\/|[\w$@]+\s*\(|[\w$@]+|./gs;
const MEASURES: Record<string, string> = { $area: "area", $perimeter: "perimeter" };

interface Piece {
  text: string;
  /** The CRS that a transform() in it leads to, as an expression. */
  crs?: string;
}

const literal = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;

/**
 * An expression with each planar function wrapped in alidade_ground(), which is told the CRS of its shapes: the
 * layer's, in which results are metres, or the one that a transform() chose, in whose unit they are.
 */
export function onGround(expression: string, layerCrs: string, planar: boolean): string {
  const tokens = (expression.match(TOKENS) ?? []).values();
  /** What each with_variable() in force holds. */
  const bound = new Map<string, string | undefined>();

  function wrap(name: string, given: Piece[]): Piece {
    const chosen = given.find(({ crs }) => crs)?.crs;
    const parts = given.map(({ text }) => /^(\s*\w+\s*:=)?(.*)$/s.exec(text) as string[]);
    const call = `${name}(${parts.map(([, key = ""], index) => `${key}@a${index}`).join(", ")})`;
    const head = [literal(name), literal(call), chosen ?? literal(layerCrs), chosen ? "false" : "true"];
    return { text: `alidade_ground(${[...head, ...parts.map(([, , value]) => value)].join(", ")})`, crs: chosen };
  }

  function call(opening: string): Piece {
    const name = opening.replace(/\s*\($/, "").toLowerCase();
    const given: Piece[] = [{ text: "" }];
    for (let token = tokens.next().value; token !== undefined && token !== ")"; token = tokens.next().value) {
      const last = given.at(-1) as Piece;
      if (token === ",") {
        if (name === "with_variable" && given.length === 2)
          bound.set(`@${given[0]?.text.trim().slice(1, -1)}`, last.crs);
        given.push({ text: "" });
        continue;
      }
      const next = piece(token);
      given[given.length - 1] = { text: last.text + next.text, crs: last.crs ?? next.crs };
    }
    if (planar && [...PLANAR].some((one) => one.toLowerCase() === name) && name !== "overlay_nearest") {
      const wrapped = wrap(name, given);
      // A number carries no CRS into whatever is computed from it.
      return /^(area|length|perimeter|distance)$/.test(name) ? { text: wrapped.text } : wrapped;
    }
    const target = given.find(({ text }) => /^\s*dest_auth_id\s*:=/i.test(text)) ?? given[2];
    const crs = name === "transform" ? target?.text.replace(/^\s*\w+\s*:=/, "") : given.find((one) => one.crs)?.crs;
    return { text: `${opening}${given.map(({ text }) => text).join(",")})`, crs };
  }

  function piece(token: string): Piece {
    if (/^[\w$@]*\s*\($/.test(token)) return call(token);
    const measure = MEASURES[token.toLowerCase()];
    return measure ? { text: wrap(measure, [{ text: "$geometry" }]).text } : { text: token, crs: bound.get(token) };
  }

  let text = "";
  for (const token of tokens) text += piece(token).text;
  return text;
}

/** QGIS's $area takes each edge for a geodesic, which a long one is not. */
async function hasLongEdges(bench: Bench, job: Job, layer: Dataset<VectorFacts>): Promise<boolean> {
  const measuresPolygons = job.needs.ellipsoid && kindOf(layer.facts) === "polygon";
  return Boolean(measuresPolygons) && (await shapeKeeping(bench, layer, undefined)).includes("-segmentize");
}

/** Rewrites the call's expressions so that they measure on the ground, where the shapes are in no true plane. */
export async function measureExpressionsOnGround(bench: Bench, job: Job): Promise<Amendment> {
  const main = vectorsOf(job).find((input) => input === mainInput(job));
  const { groundFunctions = false, apart } = job.frame;
  const crs = main?.current.facts.crs;
  if (!main || !crs || apart || !(groundFunctions || (await hasLongEdges(bench, job, main.current)))) return {};
  const texts = job.call.texts.filter(({ language }) => language === "expression");
  const rewrite = (value: unknown, text: string): unknown => {
    if (typeof value === "string")
      return value === text || value.startsWith(`(${text}\n)`) ? onGround(value, crs.id, groundFunctions) : value;
    if (Array.isArray(value)) return value.map((item) => rewrite(item, text));
    if (!(value instanceof Object) || Object.getPrototypeOf(value) !== Object.prototype) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, key === "name" ? item : rewrite(item, text)]),
    );
  };
  const values: Record<string, unknown> = {};
  for (const {
    parameter: { name },
    text,
  } of texts)
    values[name] = rewrite(values[name] ?? job.values[name], text);
  const current = { ...main.current, changes: [...main.current.changes, "measured_on_ellipsoid" as const] };
  return { values, inputs: [{ ...main, current }] };
}
