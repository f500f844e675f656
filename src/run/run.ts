import type { Call, InputRef } from "../arguments/call.js";
import type { Rules } from "../catalog/entry.js";
import type { Operation, Parameter } from "../catalog/operation.js";
import { AlidadeError, type Warning } from "../core/errors.js";
import type { Limits } from "../core/limits.js";
import { type Bench, type Dataset, isRaster, isVector, kindOf } from "../datasets/dataset.js";
import type { OpenedDataset } from "../datasets/open.js";
import type { Check, Repair } from "../provenance/manifest.js";
import type { CrsFacts, Qgis, RasterFacts, VectorFacts } from "../worker/protocol.js";
import { HashesAhead } from "../workspace/hash.js";
import type { Scratch } from "../workspace/scratch.js";
import type { Workspace } from "../workspace/workspace.js";

export interface Input {
  ref: InputRef;
  /** As it was opened. */
  original: OpenedDataset;
  /** As the algorithm will get it; preparation replaces this with working copies. */
  current: Dataset;
}

/** The CRS that the algorithm works in, and how its results get back. */
export interface Frame {
  /** The main input's CRS, which results are returned in. */
  home?: CrsFacts;
  working?: CrsFacts;
  reason: string;
  /** The main raster before it was moved to `working`. */
  movedGrid?: RasterFacts;
  /** The rasters kept their cells, and only had their size restated in metres. */
  relabelled?: RasterFacts;
  /** The data lies across the antimeridian or round a pole. */
  wraps?: boolean;
  /** No one plane holds the data, so each region gets its own. */
  byRegion?: boolean;
}

export type Typed<Facts extends VectorFacts | RasterFacts> = Input & { current: Dataset<Facts> };

/** One operation on its way through prepare, execute and check, with the record of what was done. */
export class Run implements Bench {
  readonly notes: string[] = [];
  readonly warnings: Warning[] = [];
  readonly checks: Check[] = [];
  readonly repairs: Repair[] = [];
  readonly inputs: Input[] = [];
  readonly hashes = new HashesAhead();
  readonly operation: Operation;
  readonly rules: Rules;
  /** Arguments that we chose, which a repeat must be given too. */
  readonly chosen: Record<string, unknown> = {};
  frame: Frame = { reason: "Position plays no part in this operation." };
  /** The cell type that the caller asked for, while the algorithm computes in a wider one. */
  narrowTo?: string;

  constructor(
    readonly call: Call,
    readonly workspace: Workspace,
    readonly qgis: Qgis,
    readonly scratch: Scratch,
    readonly limits: Limits,
    readonly signal: AbortSignal,
  ) {
    this.operation = call.operation;
    this.rules = call.operation.rules;
  }

  get data(): Input[] {
    return this.inputs.filter((input) => input.ref.use === "data");
  }

  get spatial(): Input[] {
    return this.data.filter((input) => kindOf(input.current.facts) !== "table");
  }

  get vectors(): Typed<VectorFacts>[] {
    return this.data.filter((input): input is Typed<VectorFacts> => isVector(input.current));
  }

  get rasters(): Typed<RasterFacts>[] {
    return this.data.filter((input): input is Typed<RasterFacts> => isRaster(input.current));
  }

  get main(): Input | undefined {
    return this.input(this.operation.mainInput?.name) ?? this.data[0];
  }

  input(name: string | undefined): Input | undefined {
    return this.data.find((input) => input.ref.parameter.name === name);
  }

  vector(name: string | undefined): Dataset<VectorFacts> | undefined {
    return this.vectors.find((input) => input.ref.parameter.name === name)?.current;
  }

  /** The input that a parameter speaks of. */
  inputFor(parameter: Parameter): Input | undefined {
    return this.input(parameter.of ?? parameter.parent) ?? this.main;
  }

  withRole(role: Parameter["role"]): Parameter[] {
    return this.operation.parameters.filter((parameter) => parameter.role === role);
  }

  /** The bound value, or else QGIS's default. */
  valueOf(name: string | undefined): unknown {
    return this.call.values[name ?? ""] ?? this.operation.parameters.find((p) => p.name === name)?.default;
  }

  /** The label of an enum's value. */
  choiceOf(parameter: Parameter): string | undefined {
    const value = this.valueOf(parameter.name);
    return parameter.by_label ? String(value) : parameter.options?.[Number(value)];
  }

  warn(code: string, message: string): void {
    if (!this.warnings.some((warning) => warning.message === message)) this.warnings.push({ code, message });
  }

  /** Records a check; if it did not pass, its detail is also a warning under `code`. */
  check(name: string, passed: boolean, code: string, detail: string): void {
    this.checks.push({ name, passed, detail, critical: false });
    if (!passed) this.warn(code, detail);
  }

  /** Records a critical check; if it did not pass, the run fails under `code`. */
  require(name: string, passed: boolean, code: string, detail: string): void {
    this.checks.push({ name, passed, detail, critical: true });
    if (!passed) throw new AlidadeError(code, detail);
  }
}

export const percent = (share: number): string => `${Number(Number((share * 100).toFixed(3)).toPrecision(2))}%`;
export const crsName = (crs: CrsFacts): string => (crs.id.length < 120 ? crs.id : crs.name);
