import type { OperationDescription } from "../../src/arguments/describe.js";
import { call } from "./api.js";
import { bullets, button, byId, facts, fill, folded, h, note, quiet, report } from "./dom.js";
import { fieldsOf } from "./form.js";
import { openPanel } from "./panels.js";
import { RunView } from "./run.js";

function formFor({ id, parameters }: OperationDescription): HTMLElement {
  const fields = fieldsOf(parameters);
  const rows = (essential: boolean): HTMLElement[] =>
    fields.filter((one) => one.essential === essential).map(({ row }) => row);
  const view = new RunView(id);
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    view.start(() => Object.fromEntries(fields.map(({ name, read }) => [name, read()])));
  };
  return h(
    "form",
    { onsubmit },
    ...rows(true),
    rows(false).length > 0 && folded(`More options (${rows(false).length})`, ...rows(false)),
    h("button", { type: "submit", className: "primary" }, "Run"),
    view.element,
  );
}

export async function openOperation(id: string): Promise<void> {
  const described = await call<OperationDescription>("describe_operation", { operation: id });
  const { title, summary, pitfalls, example, withheld } = described;
  const heading = h("h2", { tabIndex: -1 }, title);
  const instead = (withheld?.use_instead ?? []).map((other) =>
    button(`Use ${other}`, () => openOperation(other).catch(report)),
  );
  fill(
    byId("operation"),
    heading,
    quiet(h("code", {}, described.id), " ", summary),
    pitfalls.length > 0 && folded(`Pitfalls (${pitfalls.length})`, bullets(pitfalls)),
    example && folded("Example", facts(example.arguments)),
    withheld ? note("warning", h("p", {}, `Withheld: ${withheld.reason}`), ...instead) : formFor(described),
  );
  openPanel("operation");
  heading.focus();
}
