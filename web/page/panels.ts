import { byId } from "./dom.js";

const PANELS = ["search", "operation", "layers", "ask"] as const;
type Panel = (typeof PANELS)[number];

export function openPanel(wanted: Panel): void {
  for (const panel of PANELS) {
    byId(panel).hidden = panel !== wanted;
    Object.assign(byId(`tab-${panel}`), {
      ariaSelected: String(panel === wanted),
      tabIndex: panel === wanted ? 0 : -1,
    });
  }
}

export function startPanels(): void {
  for (const [index, panel] of PANELS.entries()) {
    const tab = byId(`tab-${panel}`);
    tab.onclick = () => openPanel(panel);
    tab.onkeydown = ({ key }) => {
      const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
      const next = to === undefined ? undefined : PANELS.at(to % PANELS.length);
      if (!next) return;
      openPanel(next);
      byId(`tab-${next}`).focus();
    };
  }
  openPanel("search");
}
