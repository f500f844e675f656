import type { VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { RunCard } from "../runs/card.js";
import { answer, latestOf, runOf, startOperation, useExplained } from "../runs/runs.js";
import type { ApiError } from "../server/api.js";
import { Note, submitted } from "../ui/parts.js";
import { PlainWords, Problem } from "../ui/plain-words.js";
import { argumentsFrom, type Faults, faultsIn } from "./arguments.js";
import { Control, type ControlProps, isGroup, isTick } from "./controls.js";
import { amendDraft, type Draft, draft, type Entered, type Entries } from "./draft.js";
import type { Field } from "./fields.js";

function FieldRow({ fault, ...props }: Omit<ControlProps, "wiring"> & { fault?: string }): VNode {
  const { label, help, required, name } = props.field;
  const id = useId();
  const wiring = {
    id,
    "aria-describedby": `${id}-fault ${id}-help`,
    "aria-invalid": Boolean(fault),
    "aria-required": required,
  };
  return (
    <div class={`field${isTick(props.field) ? " ticked" : ""}${fault ? " faulty" : ""}`}>
      <label for={isGroup(props.field) ? undefined : id} class={required ? "needed" : undefined} title={name}>
        {label}
      </label>
      <Control {...props} wiring={wiring} />
      {fault && (
        <p id={`${id}-fault`} class="fault" role="alert">
          <PlainWords>{fault}</PlainWords>
        </p>
      )}
      {help && (
        <p id={`${id}-help`} class="quiet">
          {help}
        </p>
      )}
    </div>
  );
}

function change(name: string, value: Entered, to?: string): void {
  const { values, beside } = draft.value as Draft;
  amendDraft({ values: { ...values, [name]: value }, beside: to === undefined ? beside : { ...beside, [name]: to } });
}

const differs = (name: string, a: Entries, b: Entries): boolean =>
  JSON.stringify([a.values[name], a.beside[name]]) !== JSON.stringify([b.values[name], b.beside[name]]);

export function OperationForm({ fields, now }: { fields: Field[]; now: Draft }): VNode {
  const [unsent, setUnsent] = useState<{ entries?: Entries; faults?: Faults; error?: ApiError; withdrawn?: boolean }>(
    {},
  );
  const [form, starting] = [useRef<HTMLFormElement>(null), useRef(false)];
  const run = now.run ? runOf(latestOf(now.run)) : undefined;
  // A refusal may come before the run has an id.
  const error = useExplained(run?.state === "failed" ? run : undefined)?.error ?? unsent.error;
  const sent = unsent.entries ?? now.sent ?? now;
  const { faults, rest } = error ? faultsIn(error, fields, sent) : { faults: unsent.faults ?? {}, rest: "" };
  const isEdited = fields.some(({ name }) => differs(name, now, sent));

  // The question was about the form as it stood.
  useEffect(() => {
    if (!run?.resume_token || !isEdited) return;
    answer(run, false).catch(() => {});
    amendDraft({ run: undefined });
    setUnsent({ withdrawn: true });
  }, [run?.resume_token, isEdited]);

  useEffect(() => {
    const first = form.current?.querySelector(".faulty");
    first?.closest("details")?.setAttribute("open", "");
    first?.scrollIntoView({ block: "nearest" });
    first?.querySelector<HTMLElement>("input, select, textarea, button")?.focus();
  }, [error, unsent.faults]);

  async function submit(): Promise<void> {
    if (starting.current || (!isEdited && (run?.state === "running" || run?.resume_token))) return;
    starting.current = true;
    const { operation, values, beside } = draft.value as Draft;
    const entries = { values, beside };
    amendDraft({ run: undefined, sent: entries });
    setUnsent({});
    try {
      const { args, faults } = await argumentsFrom(operation, fields, entries);
      setUnsent({ entries, faults });
      if (Object.keys(faults).length > 0) return;
      const id = await startOperation(operation, args);
      if (draft.value?.sent === entries) amendDraft({ run: id });
    } catch (error) {
      setUnsent({ entries, error: error as ApiError });
    } finally {
      starting.current = false;
    }
  }

  const rows = (essential: boolean): VNode[] =>
    fields
      .filter((field) => field.essential === essential)
      .map((field) => (
        <FieldRow
          key={field.name}
          field={field}
          entries={now}
          fault={differs(field.name, now, sent) ? undefined : faults[field.name]}
          onChange={(value, beside) => change(field.name, value, beside)}
        />
      ));
  const rare = rows(false);
  return (
    <>
      <form class="stack" ref={form} noValidate onSubmit={submitted(submit)}>
        {rows(true)}
        {rare.length > 0 && (
          <details>
            <summary>More options ({rare.length})</summary>
            <div class="stack">{rare}</div>
          </details>
        )}
        <button type="submit" class="primary">
          Run
        </button>
      </form>
      {unsent.withdrawn && <Note>The question was withdrawn, because the form changed. Press Run to go on.</Note>}
      <Problem error={rest} />
      {now.run && <RunCard id={now.run} failureIsShown />}
    </>
  );
}
