import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../src/core/package.js";
import { createAlidade } from "../src/index.js";

const example = (name: string): string => packagePath("examples", "hot-spots", name);
const block = (language: string, lines: unknown[]): string => [`\`\`\`${language}`, ...lines, "```"].join("\n");
const plan = JSON.parse(readFileSync(example("plan.json"), "utf8"));
const workspace = mkdtempSync(join(tmpdir(), "alidade-example-"));
execFileSync(process.execPath, [example("town.mjs"), workspace]);
const alidade = await createAlidade({ workspace });
try {
  const { steps = [] } = await alidade.executePlan({ plan });
  const columns = ["name", "residents", "calls", "raw_rate", "smoothed_rate", "z", "cluster"];
  const highest = async (column: string): Promise<string> => {
    const order_by = [{ column, descending: true }];
    const { rows } = await alidade.readTable({ path: "spots.gpkg", columns, order_by, limit: 3 });
    const shown = rows.map((row) => row.map((cell) => (typeof cell === "number" ? Number(cell.toFixed(1)) : cell)));
    return [columns, columns.map(() => "---"), ...shown].map((row) => `| ${row.join(" | ")} |`).join("\n");
  };
  const page = [
    "# A worked example: rates and hot spots",
    "**Where do ambulance calls run high for the number of people who live there?**",
    "The data is an invented town: a CSV of calls, and 144 districts with their residents. Most people, and so most " +
      "calls, are in the south-west. The risk is 30 in 1,000 everywhere but in the nine districts H8 to J10, where it " +
      "is 90. `npm run worked-example` writes this page from a real run. It needs the [analysis libraries](analysis.md).",
    block("sh", [
      "mkdir town && node examples/hot-spots/town.mjs town && cp examples/hot-spots/plan.json town && cd town",
      "alidade plan run plan.json",
      "alidade report spots.png",
    ]),
    "## The plan",
    block("json", [
      '{"version": 1, "steps": [',
      plan.steps.map((step: unknown) => `  ${JSON.stringify(step)}`).join(",\n"),
      "]}",
    ]),
    "## What it says",
    steps.flatMap(({ id, values }) => (values?.summary ? `- \`${id}\`: ${values.summary}` : [])).join("\n"),
    "The districts with the most calls are only the most populous:",
    await highest("calls"),
    "Those with the highest z-scores are where the risk was raised:",
    await highest("z"),
    "![The hot spot in the north-east of the town](images/worked-hot-spots.png)",
    "Gi* judges a district together with its neighbours, so the hot spot can reach one district past the nine.",
    "## Its methods",
    "`alidade report spots.png` prints [this page](worked-hot-spots-methods.md).",
  ];
  cpSync(join(workspace, "spots.png"), packagePath("docs", "images", "worked-hot-spots.png"));
  writeFileSync(packagePath("docs", "worked-hot-spots-methods.md"), await alidade.report("spots.png"));
  writeFileSync(packagePath("docs", "worked-hot-spots.md"), `${page.join("\n\n")}\n`);
} finally {
  await alidade.close();
  rmSync(workspace, { recursive: true });
}
