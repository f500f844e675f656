import type { DestinationKind, Operation, Parameter } from "../catalog/operation.js";
import { AlidadeError } from "../core/errors.js";
import type { Amount, Dimension } from "../core/units.js";
import type { DatasetRef } from "./dataset-ref.js";

/** A file that a call reads. It stands in the call's values until the file has been opened and prepared. */
export class InputRef {
  constructor(
    readonly parameter: Parameter,
    readonly ref: DatasetRef,
    /** `extent`: only its bounds are wanted. `file`: it is handed over unopened. */
    readonly use: "data" | "extent" | "file" = "data",
  ) {}
}

/** A distance or area, which becomes a number once the CRS to work in is known. */
export class Quantity {
  constructor(
    readonly parameter: Parameter,
    readonly amount: Amount,
    readonly dimension: Dimension,
    readonly isDefault: boolean,
    /** An expression that gives, for each feature, how many of `amount` are meant. */
    readonly perFeature?: string,
  ) {}
}

/** A point (x, y), a box (west, south, east, north) or, for a text, any number of points, in `crs` or else in the main input's. */
export class Position {
  constructor(
    readonly parameter: Parameter,
    readonly coordinates: number[],
    readonly crs?: string,
  ) {}
}

export class CrsValue {
  constructor(readonly definition: string) {}
}

/** A file of ours in the place of the caller's. The worker gets its path, and a manifest never does. */
export class WorkingFile {
  constructor(readonly path: string) {}

  toJSON(): string {
    return this.path;
  }
}

export interface OutputRef {
  parameter: Parameter;
  kind: DestinationKind;
  ref: DatasetRef;
}

/** Text that can only be judged once the columns of the layer it speaks of are known. */
export interface LayerText {
  parameter: Parameter;
  text: string;
  language: "column" | "expression" | "sql_where";
  layer?: InputRef;
}

/** An operation with arguments that have passed every check that needs no file. */
export interface Call {
  operation: Operation;
  /** As the caller wrote them. */
  given: Record<string, unknown>;
  /** In QGIS's forms, with the stand-ins above where a form depends on the data. */
  values: Record<string, unknown>;
  inputs: InputRef[];
  outputs: OutputRef[];
  texts: LayerText[];
}

export function invalid(parameter: Parameter, problem: string, code = "INVALID_ARGUMENT"): AlidadeError {
  return new AlidadeError(code, `${parameter.name}: ${problem}`, { argument: parameter.name });
}

/** Rebuilds a value with each stand-in replaced. */
export function mapStandIns(value: unknown, replace: (standIn: object) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => mapStandIns(item, replace));
  if (typeof value !== "object" || value === null) return value;
  if (Object.getPrototypeOf(value) !== Object.prototype) return replace(value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStandIns(item, replace)]));
}

export function standIns<T>(value: unknown, type: new (...parts: never[]) => T): T[] {
  const found = new Set<T>();
  mapStandIns(value, (standIn) => standIn instanceof type && found.add(standIn));
  return [...found];
}
