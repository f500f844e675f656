import type { VNode } from "preact";
import type { Manifest } from "../../../src/provenance/manifest.js";
import type { Lineage } from "../../../src/provenance/verify.js";
import { labelOf } from "../form/fields.js";
import { Checks } from "../runs/result.js";
import { call } from "../server/api.js";
import { useVersion, workspaceChanges } from "../server/changes.js";
import { Badge, Bullets, Fold } from "../ui/parts.js";
import { Problem, Warnings } from "../ui/plain-words.js";
import { useLoaded } from "../ui/use-loaded.js";
import { Facts } from "../ui/values.js";

const Ancestor = ({ path, state, made_by, inputs }: Lineage[number]): VNode => (
  <span>
    <strong>{path}</strong> {made_by ? `by ${made_by} from ${inputs.join(", ") || "no input"}` : "source data"}{" "}
    <Badge tone={state === "unchanged" ? "verified" : "failed"}>{state}</Badge>
  </span>
);

export function Provenance({ path }: { path: string }): VNode | null {
  const version = useVersion(path);
  const { value, error } = useLoaded(
    async () => (version ? call<{ manifest: Manifest; lineage: Lineage }>("page/provenance", { path }) : undefined),
    [path, version, workspaceChanges.value],
  );
  if (!value) return <Problem error={error} />;
  const { manifest, lineage } = value;
  const { operation, engine, finished_at, warnings, verification } = manifest;
  const made = { operation, ...manifest.arguments, engine: `${engine.name} ${engine.version}` };
  return (
    <section class="stack" aria-label="Manifest">
      <h3>How it was made</h3>
      <Facts of={{ ...made, finished: new Date(finished_at).toLocaleString() }} name={labelOf} />
      <Warnings of={warnings} />
      <Bullets items={lineage.map((file) => <Ancestor key={file.path} {...file} />)} />
      <Checks checks={verification} />
      <Fold title="Whole manifest">
        <pre>{JSON.stringify(manifest, null, 2)}</pre>
      </Fold>
    </section>
  );
}
