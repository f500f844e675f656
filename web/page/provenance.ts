import type { Check } from "../../src/core/findings.js";
import type { Manifest } from "../../src/provenance/manifest.js";
import type { Lineage } from "../../src/provenance/verify.js";
import { call } from "./api.js";
import { badge, bullets, type Child, facts, folded, h, note } from "./dom.js";

export const checkList = (checks: Check[]): HTMLElement =>
  bullets(
    checks.map(({ name, passed, detail }) =>
      h("span", {}, badge(passed ? "passed" : "failed", passed ? "verified" : "failed"), ` ${detail || name}`),
    ),
  );

const ancestor = ({ path, state, made_by, inputs }: Lineage[number]): HTMLElement =>
  h(
    "span",
    {},
    h("strong", {}, path),
    made_by ? ` by ${made_by} from ${inputs.join(", ") || "no input"} ` : " source data ",
    badge(state, state === "unchanged" ? "verified" : "failed"),
  );

export async function provenanceOf(path: string): Promise<Child[]> {
  const { manifest, lineage } = await call<{ manifest: Manifest; lineage: Lineage }>("page/provenance", { path });
  const { operation, engine, finished_at, warnings = [], verification } = manifest;
  return [
    facts({ Operation: operation, Engine: `${engine.name} ${engine.version}`, Finished: finished_at }),
    ...warnings.map(({ message }) => note("warning", message)),
    h("h3", {}, "Lineage"),
    bullets(lineage.map(ancestor)),
    folded("Checks", checkList(verification)),
    folded("Whole manifest", h("pre", { tabIndex: 0 }, JSON.stringify(manifest, null, 2))),
  ];
}
