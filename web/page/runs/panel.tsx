import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ListedRun } from "../../../src/http/page/runs.js";
import { labelOf } from "../form/fields.js";
import { Badge, Button } from "../ui/parts.js";
import { useLoaded } from "../ui/use-loaded.js";
import { Facts } from "../ui/values.js";
import { lasted, RunCard } from "./card.js";
import { explain, hasOlder, listOlder, runs } from "./runs.js";

const STATES: Record<ListedRun["state"], [face: string, tone: string]> = {
  running: ["running", "info"],
  ok: ["done", "verified"],
  blocked: ["needs an answer", "warning"],
  failed: ["failed", "failed"],
  cancelled: ["cancelled", ""],
  interrupted: ["cut off", "failed"],
};

export const isOpen = ({ state, resume_token }: ListedRun): boolean =>
  state === "running" || resume_token !== undefined;

function Arguments({ id }: { id: string }): VNode {
  const { value } = useLoaded(() => explain(id), [id]);
  return <Facts of={value?.request.arguments ?? {}} name={labelOf} />;
}

function Row({ run }: { run: ListedRun }): VNode {
  const [unfolded, setUnfolded] = useState(isOpen(run));
  const [face, tone] = STATES[run.state];
  const started = new Date(run.started_at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li class="stack">
      <div class="row">
        <button type="button" class="grows entry" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          <span>
            <strong>{run.title}</strong>
            <span class="quiet line">{run.finished_at ? `${started} · ${lasted(run)}` : started}</span>
          </span>
        </button>
        <Badge tone={tone}>{face}</Badge>
      </div>
      {unfolded && <Arguments id={run.id} />}
      {(unfolded || isOpen(run)) && <RunCard id={run.id} inList />}
    </li>
  );
}

export function RunsPanel(): VNode {
  // A question that has been answered is no run of its own.
  const listed = runs.value.filter((run) => run.state !== "blocked" || isOpen(run));
  return (
    <>
      {listed.length === 0 && <p class="quiet">Nothing has run in this workspace yet.</p>}
      <ul class="cards">
        {listed.map((run) => (
          <Row key={run.id} run={run} />
        ))}
      </ul>
      {hasOlder.value && <Button onClick={listOlder}>Show older runs</Button>}
    </>
  );
}
