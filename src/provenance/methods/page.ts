import { commandLine, shellWord } from "../../arguments/command-line.js";
import type { Catalog } from "../../catalog/catalog.js";
import { operationOf } from "../../catalog/operation.js";
import { plural } from "../../core/text.js";
import type { Workspace } from "../../workspace/workspace.js";
import type { Manifest } from "../manifest.js";
import { type History, historyOf, type RecordedFile, type Step } from "./history.js";
import { bullets, code, codeBlock, prose, table } from "./markdown.js";
import { contentsOf, nameOf, stepBlocks } from "./step.js";

const LIBRARIES: Record<string, string> = {
  gdal: "GDAL",
  geos: "GEOS",
  proj: "PROJ",
  python: "Python",
  grass: "GRASS GIS",
};

const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];
const inWords = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);
const dayOf = (time: string): string =>
  new Date(time).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

function overview({ steps, files }: History): string {
  const manifests = steps.map(({ manifest }) => manifest);
  const days = distinct(
    manifests
      .map(({ finished_at }) => finished_at)
      .toSorted()
      .map(dayOf),
  );
  const when = days.length > 1 ? `between ${days[0]} and ${days.at(-1)}` : `on ${days[0]}`;
  const sources = files.filter(({ maker }) => !maker).length;
  const checks = manifests.flatMap(({ verification }) => verification);
  const passed = checks.filter((check) => check.passed).length;
  const stepsWith = (noun: string, has: (manifest: Manifest) => unknown): string[] => {
    const numbers = manifests.flatMap((manifest, index) => (has(manifest) ? String(index + 1) : []));
    return numbers.length > 0 ? [`${noun} in ${numbers.length > 1 ? "steps" : "step"} ${inWords(numbers)}`] : [];
  };
  const remarks = [
    ...stepsWith("warnings", ({ warnings }) => warnings?.length),
    ...stepsWith("repairs to the data", ({ repairs }) => repairs.length),
  ];
  return [
    `This result was made from ${plural(sources, "source dataset")} in ${plural(steps.length, "step")}, ${when} (UTC).`,
    `${passed} of ${plural(checks.length, "automatic check")} passed.`,
    remarks.length > 0 ? `There were ${remarks.join(", and ")}.` : "There were no warnings, and no data was repaired.",
  ].join(" ");
}

function changesSince({ files }: History, lost: string[]): string[] {
  const changes = files.flatMap((file) => {
    const { changed, remade } = file;
    const unknown = remade
      ? " Its manifest is of another version, so how the one read here was made is not known."
      : "";
    if (!changed) return `${nameOf(file)} is missing.${unknown}`;
    if (changed.length > 0)
      return `${inWords(changed.map(code))} ${changed.length > 1 ? "have" : "has"} changed.${unknown}`;
    return remade ? `${nameOf(file)} was edited after alidade made it, and is listed as source data.` : [];
  });
  const all = [...changes, ...lost.map((id) => `The record of the step ${code(id)} is gone, so it is left out.`)];
  if (all.length === 0) return ["When this page was written, every file was still as recorded."];
  return ["**Not everything is as it was recorded.** This page describes the files as they were then.", bullets(all)];
}

function hashRows(file: RecordedFile, ...between: string[]): string[][] {
  const { sha256, sidecars = {} } = file.record;
  const companions = Object.entries(sidecars).map(([name, hash]) => [`with ${code(name)}`, "", code(hash)]);
  return [[nameOf(file), ...between, code(sha256)], ...companions];
}

function software({ steps }: History): string {
  const used = new Map<string, { row: string[]; numbers: number[] }>();
  for (const [index, { manifest }] of steps.entries()) {
    const { producer, engine } = manifest;
    const libraries = Object.entries(engine.libraries ?? {}).map(([key, version]) => ({
      name: Object.hasOwn(LIBRARIES, key) ? (LIBRARIES[key] as string) : key,
      version,
    }));
    for (const { name, version } of [producer, engine, ...libraries]) {
      const row = [name, version].map((text) => (/^[\w .+-]+$/.test(text) ? prose(text) : code(text)));
      used.set(row.join(), { row, numbers: [...(used.get(row.join())?.numbers ?? []), index + 1] });
    }
  }
  const rows = [...used.values()].map(({ row, numbers }) => [
    ...row,
    numbers.length === steps.length ? "all" : numbers.join(", "),
  ]);
  return table(["Program", "Version", "Steps"], rows);
}

function repeating({ steps }: History, results: RecordedFile[]): string[] {
  const pathOf = ({ record: { path } }: RecordedFile): string => shellWord(path.replace(/^-/, "./-"));
  const each = (command: string): string[] => distinct(results.map((file) => `alidade ${command} ${pathOf(file)}`));
  const commands = steps.map(({ manifest }) =>
    commandLine(manifest.operation, manifest.arguments ?? manifest.parameters),
  );
  return [
    "In a folder that holds only the source data, under the paths above, these commands repeat the steps:",
    codeBlock("sh", commands),
    "Some formats, GeoPackage among them, hold the time of writing, so a repeat may have the same contents and another hash.",
    ...(results.length > 0
      ? [
          "In the original folder, `verify` checks every hash again, and `replay` repeats the step that made a file and compares the contents:",
          codeBlock("sh", [...each("verify"), ...each("replay")]),
        ]
      : []),
  ];
}

/** All that led to these manifests' results, as Markdown. `lost` names the steps whose manifests have gone. */
export async function methodsPage(
  { workspace, catalog }: { workspace: Workspace; catalog: Catalog },
  manifests: Manifest[],
  lost: string[] = [],
): Promise<string> {
  const history = await historyOf(workspace, manifests);
  const { steps } = history;
  const numberOf = (step: Step): number => steps.indexOf(step) + 1;
  const read = steps.flatMap(({ inputs }) => inputs.map(({ file }) => file));
  const [sources, made] = [distinct(read).filter(({ maker }) => !maker), steps.flatMap(({ outputs }) => outputs)];
  const results = made.filter((file) => !read.includes(file));
  const sections = steps.flatMap((step) => {
    const id = step.manifest.operation;
    return stepBlocks(step, catalog.find(id) && operationOf(catalog, id), numberOf);
  });
  const sourceRows = sources.flatMap((file) => hashRows(file, contentsOf(file)));
  const madeRows = made.flatMap((file) => hashRows(file, String(numberOf(file.maker as Step))));
  const blocks = [
    `# Methods${results.length > 0 ? ` for ${inWords(results.map(nameOf))}` : ""}`,
    overview(history),
    ...changesSince(history, lost),
    ...(sources.length > 0 ? ["## Source data", table(["File", "Contents", "SHA-256"], sourceRows)] : []),
    "## Steps",
    ...sections,
    ...(made.length > 0 ? ["## Files made", table(["File", "Step", "SHA-256"], madeRows)] : []),
    "## Software",
    software(history),
    "## Repeating the work",
    ...repeating(history, results),
  ];
  return `${blocks.join("\n\n")}\n`;
}
