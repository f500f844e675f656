import type { Command } from "commander";
import { TOOLS } from "../../api/tools/index.js";
import { renderTable } from "../render/run.js";
import { warningLines } from "../terminal.js";
import { addToolCommand, parseJson } from "../tool-command.js";

/** `a,b:desc`, or the tool's own JSON, which the flag has split at its commas. */
function orderOf(items: string[]): unknown {
  if (items[0]?.startsWith("[")) return parseJson(items.join(), "--order-by");
  return items.map((item) => ({ column: item.replace(/:(asc|desc)$/i, ""), descending: /:desc$/i.test(item) }));
}

export function addRowsCommand(program: Command): void {
  addToolCommand(program, {
    tool: TOOLS.readTable,
    usage: "rows <path>",
    adapt: (typed) => (typed.order_by ? { ...typed, order_by: orderOf(typed.order_by as string[]) } : typed),
    render: ({ next_offset, notes, warnings, ...page }) => [
      ...renderTable(page, ""),
      `${page.rows.length} of ${page.total} rows.${next_offset ? ` For more: --offset ${next_offset}` : ""}`,
      ...notes,
      ...warningLines(warnings),
    ],
  }).addHelpText("after", '\nExample:\n  alidade rows wells.gpkg --where "depth > 20" --order-by depth:desc,name');
}
