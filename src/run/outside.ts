import { join } from "node:path";
import type { Entry } from "../catalog/entry.js";
import type { AlidadeError, Warning } from "../core/errors.js";
import { VERSION } from "../core/package.js";
import { MANIFEST_VERSION, type Manifest } from "../provenance/manifest.js";
import { MANIFEST_ENDING } from "../workspace/dataset-files.js";
import { jsonText, writeWhole } from "../workspace/stored.js";
import type { Workspace } from "../workspace/workspace.js";
import type { RunReport } from "./result.js";
import type { RunControl } from "./stages.js";

type Arguments = Record<string, unknown>;

/** Clients cut a reply at about 25,000 tokens. */
const MAX_REPLY_CHARACTERS = 40_000;

export interface OutsideResult {
  values: Record<string, unknown>;
  engine: Manifest["engine"];
  /** Pictures, sound and resources, which only the manifest keeps. */
  attachments?: unknown[];
  warnings?: Warning[];
}

/** A tool of another server, or a function: it runs without QGIS, and we cannot check what it says. */
export interface OutsideOperation {
  entry: Entry;
  /** JSON Schema of its arguments. */
  parameters: Record<string, unknown>;
  /** Whether this call, or with no arguments any call, needs the user's yes. */
  isGated(args?: Arguments): boolean;
  repeatable: boolean;
  faults(args: Arguments, isPending?: (value: unknown) => boolean): AlidadeError[];
  call(args: Arguments, control: RunControl): Promise<OutsideResult>;
  withoutSecrets<T>(value: T): T;
}

function fitting(values: Record<string, unknown>): Record<string, unknown> {
  let room = MAX_REPLY_CHARACTERS;
  return Object.fromEntries(
    Object.entries(values).filter((pair) => {
      const size = JSON.stringify(pair).length;
      if (size > room) return false;
      room -= size;
      return true;
    }),
  );
}

/** Calls it, and records what it said in a manifest that says who vouches for it: not us. */
export async function runOutside(
  workspace: Workspace,
  operation: OutsideOperation,
  args: Arguments,
  control: RunControl,
): Promise<RunReport> {
  const { id } = operation.entry;
  const started_at = new Date().toISOString();
  const { values, engine, attachments = [], warnings: own = [] } = await operation.call(args, control);
  const path = join(workspace.stateFolder("values"), control.id + MANIFEST_ENDING);
  const manifest = workspace.relative(path);
  const detail = `This result is what ${id} said. It is not verified by alidade.`;
  const checks = [{ name: "x-alidade:verified", passed: false, detail, critical: false }];
  const warnings = [{ code: "NOT_VERIFIED", message: detail }, ...own];
  const shown = fitting(values);
  const left = Object.keys(values).length - Object.keys(shown).length + attachments.length;
  if (left > 0) {
    const message = `Parts of the result (${left}) are too large or are not text, and are only in ${manifest}.`;
    warnings.push({ code: "RESULT_CUT", message });
  }
  const given = operation.withoutSecrets(args);
  const crs_decisions = { analysis_crs: null, reason: "It ran outside QGIS, so no CRS was chosen or checked." };
  const shared = { operation: id, verified: false, crs_decisions, repairs: [], notes: [], warnings };
  const record: Manifest = {
    spec_version: MANIFEST_VERSION,
    ...shared,
    parameters: given,
    arguments: given,
    inputs: [],
    output: null,
    engine,
    verification: checks,
    values,
    attachments,
    run: control.id,
    producer: { name: "alidade", version: VERSION },
    started_at,
    finished_at: new Date().toISOString(),
  };
  writeWhole(path, jsonText(record));
  return {
    ...shared,
    summary: `${id} answered. Not verified by alidade.`,
    outputs: {},
    values: shown,
    manifest,
    rows_in: {},
    checks,
  };
}
