import type { VNode } from "preact";
import { AskPanel } from "./ask/panel.js";
import { OperationPanel } from "./form/panel.js";
import { LayersPanel } from "./layers/panel.js";
import { isOpen, RunsPanel } from "./runs/panel.js";
import { runs } from "./runs/runs.js";
import { SearchPanel } from "./search/panel.js";
import { Badge } from "./ui/parts.js";
import { openPanel, PANELS, type Panel, panel } from "./ui/screen.js";

const ORDER = Object.keys(PANELS) as Panel[];

function stepTabs({ key }: KeyboardEvent): void {
  const at = ORDER.indexOf(panel.value);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
  if (to === undefined) return;
  openPanel(ORDER.at(to % ORDER.length) as Panel);
  document.getElementById(`tab-${panel.value}`)?.focus();
}

function OpenRuns(): VNode | null {
  const count = runs.value.filter(isOpen).length;
  return count > 0 ? <Badge tone="info">{count}</Badge> : null;
}

export function Side({ hasProvider }: { hasProvider: boolean }): VNode {
  // The two lists are read only while they are in sight. The others keep what was typed in them.
  const contents: Record<Panel, VNode | false> = {
    layers: panel.value === "layers" && <LayersPanel />,
    search: <SearchPanel />,
    operation: <OperationPanel />,
    runs: panel.value === "runs" && <RunsPanel />,
    ask: <AskPanel hasProvider={hasProvider} />,
  };
  return (
    <div id="side">
      <div role="tablist" aria-label="Panels" onKeyDown={stepTabs}>
        {ORDER.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`tab-${name}`}
            aria-controls={name}
            aria-selected={name === panel.value}
            tabIndex={name === panel.value ? 0 : -1}
            onClick={() => openPanel(name)}
          >
            {PANELS[name]} {name === "runs" && <OpenRuns />}
          </button>
        ))}
      </div>
      {ORDER.map((name) => (
        <div
          key={name}
          id={name}
          class="stack"
          role="tabpanel"
          aria-labelledby={`tab-${name}`}
          hidden={name !== panel.value}
        >
          {contents[name]}
        </div>
      ))}
    </div>
  );
}
