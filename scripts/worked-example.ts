import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { workExample } from "../src/cli/demo/story.js";
import { MAP, PLAN, QUESTION, writeValley } from "../src/cli/demo/valley.js";
import { renderChecks } from "../src/cli/render/run.js";
import type { Line } from "../src/cli/terminal.js";
import { packagePath } from "../src/core/package.js";
import { createAlidade } from "../src/index.js";

const page = [
  "# A worked example",
  `**${QUESTION}**`,
  "The data is six rectangular parcels in UTM zone 33N, a straight river in longitude and latitude, and an elevation " +
    "grid that rises northwards, so the answer can also be had by arithmetic. `alidade demo` writes the data and " +
    "goes through these steps. `npm run worked-example` writes this page from a real run.",
];
function section(title: string, lines: Line[], language = "text"): void {
  page.push(`## ${title}`, [`\`\`\`${language}`, ...lines.filter(Boolean), "```"].join("\n"));
}

const workspace = mkdtempSync(join(tmpdir(), "alidade-example-"));
writeValley(workspace);
const alidade = await createAlidade({ workspace });
try {
  const { run } = await workExample(alidade, section);
  cpSync(join(workspace, MAP), packagePath("docs", "images", "worked-example.png"));
  page.push("![The three pieces of low land, coloured by area, among the parcels](images/worked-example.png)");
  const { steps = [], mermaid } = await alidade.explainRun({ run: run.run });
  section(
    "The plan",
    ['{"version": 1, "steps": [', PLAN.steps.map((step) => `  ${JSON.stringify(step)}`).join(",\n"), "]}"],
    "json",
  );
  section(
    "Its checks",
    steps.flatMap(({ id, checks }) => [id, ...renderChecks(checks)]),
  );
  section("Its lineage", [mermaid], "mermaid");
  page.push(
    "## Its methods, and a script",
    `\`alidade report ${MAP}\` prints [this page](worked-example-methods.md), and \`alidade plan export ${run.manifest}\` a script that begins:`,
    ["```sh", ...alidade.exportPlan(String(run.manifest)).split("\nset -eu", 1), "```"].join("\n"),
  );
  writeFileSync(packagePath("docs", "worked-example-methods.md"), await alidade.report(MAP));
  writeFileSync(packagePath("docs", "worked-example.md"), `${page.join("\n\n")}\n`);
} finally {
  await alidade.close();
  rmSync(workspace, { recursive: true });
}
