import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type { Command } from "commander";
import { checkedInput } from "../../api/tool.js";
import { preview, previewMapTool, previewResult } from "../../api/tools/preview.js";
import { AlidadeError } from "../../core/errors.js";
import { panelPage } from "../../preview/page.js";
import { savePreview } from "../../preview/save.js";
import { STATUS_BADGES } from "../../preview/scene.js";
import { writeWhole } from "../../workspace/stored.js";
import { type Session, withSession } from "../session.js";
import { table, UsageError, warningLines } from "../terminal.js";

const PAGE_BYTES = 12_000_000;

interface Options {
  output?: string;
  overwrite?: boolean;
  colourBy?: string;
  sizeBy?: string;
  label?: string;
}

/** Where the output goes, if it may. */
function target({ engine }: Session, paths: string[], output: string, overwrite = false): string {
  const real = engine.workspace.resolveData(output);
  engine.operations.refuseProtected(real);
  if (paths.some((path) => engine.workspace.resolve(path.split("|")[0] as string) === real))
    throw new AlidadeError("OUTPUT_OVERWRITES_INPUT", `${output} is one of the layers. Name another output.`);
  if (!overwrite && existsSync(real))
    throw new AlidadeError("OUTPUT_EXISTS", `${output} exists. Name another output, or pass --overwrite.`);
  return real;
}

async function write(session: Session, paths: string[], options: Options): Promise<void> {
  const { output, overwrite, colourBy: colour_by, sizeBy: size_by, label } = options;
  const [path, ...others] = paths;
  const first = (colour_by ?? size_by ?? label) ? { path, colour_by, size_by, label } : path;
  const { engine, context } = session;
  const asPage = /\.html?$/i.test(output ?? "");
  if (output) target(session, paths, output, overwrite);
  const drawn = await preview(engine, [first, ...others], context, asPage ? PAGE_BYTES : 0);
  // Asked again, since a file may have appeared meanwhile.
  const real = output && target(session, paths, output, overwrite);
  if (real) {
    mkdirSync(dirname(real), { recursive: true });
    writeWhole(real, asPage ? panelPage(drawn.scene) : drawn.png);
  }
  const result = previewResult(
    drawn,
    real ? engine.workspace.relative(real) : savePreview(engine.workspace, drawn.png),
  );
  const layers = result.layers.map((layer, at) => ({ ...layer, notes: drawn.scene.layers[at]?.notes ?? [] }));
  session.show({ ...result, layers }, () => [
    `Wrote ${result.path}`,
    ...table(
      layers.map(({ path, summary, status, notes }) => [path, summary, STATUS_BADGES[status].text, notes.join(" ")]),
    ),
    ...warningLines(result.warnings),
  ]);
}

export function addPreviewCommand(program: Command): void {
  program
    .command("preview <paths...>")
    .summary(previewMapTool.title)
    .description("Draws layers into a PNG, or into one HTML file with pan, zoom and attributes that needs no network.")
    .option("-o, --output <file>", "a .png or .html file in the workspace (default: a PNG under .alidade/previews)")
    .option("--colour-by <column>", "colour the first layer by a column")
    .option("--size-by <column>", "size its symbols by a column")
    .option("--label <column>", "label it with a column")
    .option("--overwrite", "replace the output if it exists")
    .action((paths: string[], options: Options, command: Command) => {
      if (options.output !== undefined && !/\.(png|html?)$/i.test(options.output))
        throw new UsageError("INVALID_ARGUMENT", "--output must end in .png or .html.");
      checkedInput(previewMapTool, { paths });
      return withSession(command, (session) => write(session, paths, options));
    });
}
