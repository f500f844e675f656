import type { VNode } from "preact";
import type { Check } from "../../../src/core/findings.js";
import type { OutputReport } from "../../../src/run/result.js";
import { saveFile } from "../export/download.js";
import { MethodsButton } from "../export/methods.js";
import { Picture } from "../export/picture.js";
import { labelOf } from "../form/fields.js";
import { hasRows, isDrawable, pathOf, showDataset, zoomTo } from "../layers/show.js";
import { call } from "../server/api.js";
import { Badge, Bullets, Button, Fold, Note } from "../ui/parts.js";
import { Warnings } from "../ui/plain-words.js";
import { openTable, report } from "../ui/screen.js";
import { Sign } from "../ui/sign.js";
import { Facts, SmallTable } from "../ui/values.js";
import type { Explained } from "./runs.js";

export const Checks = ({ checks }: { checks: Check[] }): VNode | null =>
  checks.length === 0 ? null : (
    <Fold title={`Checks (${checks.filter(({ passed }) => passed).length} of ${checks.length} passed)`}>
      <Bullets
        items={checks.map(({ name, passed, detail }) => (
          <>
            <Badge tone={passed ? "verified" : "failed"}>{passed ? "passed" : "failed"}</Badge> {detail || name}
          </>
        ))}
      />
    </Fold>
  );

function Output({ output }: { output: OutputReport }): VNode {
  const { path, kind, table, text } = output;
  const isPicture = kind === "file" && /\.png$/i.test(path);
  const [onlyRow] = table?.total === 1 && !isDrawable(output) ? table.rows : [];
  return (
    <div class="stack output">
      <div class="row">
        <Sign kind={isPicture ? "picture" : kind} />
        <strong class="grows">{path}</strong>
        {isDrawable(output) && (
          <Button look="link" onClick={() => pathOf(output).then(showDataset).then(zoomTo, report)}>
            Map
          </Button>
        )}
        {hasRows(output) && (
          <Button look="link" onClick={() => pathOf(output).then(openTable, report)}>
            Table
          </Button>
        )}
        <Button look="link" label={`Download ${path}`} onClick={() => saveFile(path).catch(report)}>
          Download
        </Button>
      </div>
      {isPicture && <Picture path={path} />}
      {onlyRow && <Facts of={Object.fromEntries(onlyRow.map((value, at) => [table?.columns[at], value]))} />}
      {text && <pre>{text}</pre>}
    </div>
  );
}

export function Result(explained: Explained): VNode {
  const { run, summary, outputs = {}, values = {}, checks = [], notes = [], warnings = [], steps } = explained;
  const files = Object.values(outputs);
  // A picture shows its own legend and marks.
  const figures = Object.entries(values).filter(
    ([name]) => !["legend", "marks", "footnote"].includes(name) || files.length === 0,
  );
  const methods = async (): Promise<string> =>
    (await call<{ methods: string }>("explain_run", { run, format: "methods" })).methods;
  return (
    <>
      <Note level="success">{summary ?? "Done."}</Note>
      <Warnings of={[...warnings, ...(explained.step_warnings ?? [])]} />
      {figures.length > 0 && <Facts of={Object.fromEntries(figures)} name={labelOf} />}
      {files.map((output) => (
        <Output key={`${run} ${output.path} ${output.layer}`} output={output} />
      ))}
      {steps && (
        <Fold title={`Steps (${steps.length})`}>
          <SmallTable
            columns={["step", "operation", "status"]}
            rows={steps.map((one) => [one.id, one.operation, one.status])}
          />
        </Fold>
      )}
      {notes.length > 0 && (
        <Fold title={`Notes (${notes.length})`}>
          <Bullets items={notes} />
        </Fold>
      )}
      <Checks checks={checks} />
      <div>
        <MethodsButton write={methods} />
      </div>
    </>
  );
}
