import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Control } from "../../../src/http/page/controls.js";
import { call } from "../server/api.js";
import { Bullets, Button, Fold, Note } from "../ui/parts.js";
import { PlainWords, Problem } from "../ui/plain-words.js";
import { openPanel } from "../ui/screen.js";
import { useLoaded } from "../ui/use-loaded.js";
import { Facts } from "../ui/values.js";
import { type Draft, describe, draft, openings } from "./draft.js";
import { fieldsOf, labelOf } from "./fields.js";
import { OperationForm } from "./form.js";

async function load(operation: string) {
  const described = await describe(operation);
  const { controls } = await call<{ controls: Record<string, Control> }>("page/controls", { operation });
  return { ...described, fields: fieldsOf(described, controls) };
}

function Operation({ now }: { now: Draft }): VNode {
  const { value, error } = useLoaded(() => load(now.operation), []);
  const heading = useRef<HTMLHeadingElement>(null);
  // At once, or it would take the focus from a field that is already being typed in.
  useLayoutEffect(() => void (openings.value > 0 && heading.current?.focus()), [value]);
  if (!value) return <Problem error={error} />;
  const { id, title, summary, pitfalls, example, withheld, fields } = value;
  const instead = withheld?.use_instead?.length ? ` Try ${withheld.use_instead.join(" or ")}.` : "";
  return (
    <>
      <div>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <p class="quiet">
          {summary} <code>{id}</code>
        </p>
      </div>
      <div>
        {pitfalls.length > 0 && (
          <Fold title={`Things to watch for (${pitfalls.length})`}>
            <Bullets items={pitfalls.map((one) => <PlainWords key={one}>{one}</PlainWords>)} />
          </Fold>
        )}
        {example && (
          <Fold title="Example">
            <Facts of={example.arguments} name={labelOf} />
          </Fold>
        )}
      </div>
      {withheld ? (
        <Note level="warning">
          <PlainWords>{`This cannot be run here. ${withheld.reason}${instead}`}</PlainWords>
        </Note>
      ) : (
        <OperationForm fields={fields} now={now} />
      )}
    </>
  );
}

export function OperationPanel(): VNode {
  if (draft.value) return <Operation key={`${draft.value.operation} ${openings.value}`} now={draft.value} />;
  return (
    <p class="quiet">
      <Button look="link" onClick={() => openPanel("search")}>
        Search
      </Button>{" "}
      for an operation, and its form appears here.
    </p>
  );
}
