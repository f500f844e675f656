import type { VNode } from "preact";
import { describe, openOperation } from "../form/draft.js";
import { Button, Note } from "./parts.js";
import { closeDialog, messageOf } from "./screen.js";
import { useLoaded } from "./use-loaded.js";

const TOOL =
  /\b(search_operations|describe_(operation|dataset)|(run_operation|read_table|preview_map|list_capabilities)|(explain|cancel)_run|(validate|execute)_plan)\b(?!\.\w)/;
const OPERATION = /\b((?:native|qgis|gdal|grass|pdal|alidade):[a-z](?:[\w.]*\w)?)/;

/** The server's messages are written for agents. This leaves out the advice that only an agent can take. */
export function forPeople(message: string): string {
  const [first = "", ...rest] = message.split(/(?<=[.?])\s+/);
  const advice = rest
    .filter((sentence) => !TOOL.test(sentence))
    .map((sentence) => (sentence.includes("|crs=EPSG:…") ? "Say which coordinate system it is in." : sentence));
  const text = [first, ...advice].join(" ").replace(/\bAccepted: /g, "Choose from: ");
  return text.replace(/\bCRS(s?)\b/g, "coordinate system$1");
}

function OperationLink({ id }: { id: string }): VNode {
  const { value } = useLoaded(() => describe(id), [id]);
  const open = (): void => {
    closeDialog();
    openOperation(id);
  };
  return (
    <Button look="link" onClick={open}>
      {value ? `“${value.title}”` : id}
    </Button>
  );
}

/** A message, in which each operation that it names can be opened. */
export const PlainWords = ({ children }: { children: string }): VNode => (
  <span>
    {forPeople(children)
      .split(OPERATION)
      .map((part, at) => (at % 2 ? <OperationLink key={at} id={part} /> : part))}
  </span>
);

export const Problem = ({ error }: { error: unknown }): VNode | null =>
  error ? (
    <Note level="error">
      <PlainWords>{messageOf(error)}</PlainWords>
    </Note>
  ) : null;

export const Warnings = ({ of = [] }: { of?: { message: string }[] }): VNode => (
  <>
    {of.map(({ message }, at) => (
      <Note key={at} level="warning">
        <PlainWords>{message}</PlainWords>
      </Note>
    ))}
  </>
);
