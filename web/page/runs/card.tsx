import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ListedRun } from "../../../src/http/page/runs.js";
import { onEscape, useFocusWithin } from "../ui/dialog.js";
import { Button, Note } from "../ui/parts.js";
import { Problem } from "../ui/plain-words.js";
import { report } from "../ui/screen.js";
import { Result } from "./result.js";
import { answer, cancel, latestOf, runOf, useExplained } from "./runs.js";

export function lasted({ started_at, finished_at }: ListedRun): string {
  const ended = finished_at ? Date.parse(finished_at) : Date.now();
  const seconds = Math.max(0, Math.round((ended - Date.parse(started_at)) / 1000));
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** Many programs never say how far they are, so a clock and a stripe show that the run is alive. */
function Running({ run }: { run: ListedRun }): VNode {
  const [, tick] = useState(0);
  const [stopping, setStopping] = useState(false);
  useEffect(() => {
    const clock = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(clock);
  }, []);
  const { percent = 0, message = "Waiting for its turn" } = run.progress ?? {};
  const stop = (): void => {
    setStopping(true);
    cancel(run.id)
      .catch(report)
      .finally(() => setStopping(false));
  };
  return (
    <div class="row">
      <div class="grows">
        <progress aria-label="Progress" max={100} value={percent} />
        <p class="quiet" aria-live="off">
          {stopping ? "Stopping" : message.replace(/^Running \w+:\S+$/, "Running")} · {Math.floor(percent)}% ·{" "}
          {lasted(run)}
        </p>
      </div>
      <Button onClick={stop}>Cancel</Button>
    </div>
  );
}

function Question({ run, text, takesFocus }: { run: ListedRun; text: string; takesFocus: boolean }): VNode {
  const ref = useFocusWithin<HTMLDivElement>((element) => takesFocus && element.querySelector("button")?.focus());
  const [answered, setAnswered] = useState(false);
  const say = (approved: boolean) => (): void => {
    if (!answered) answer(run, approved).catch(report);
    setAnswered(true);
  };
  return (
    <div class="note warning stack" role="alertdialog" aria-label={text} ref={ref} onKeyDown={onEscape(say(false))}>
      <p>{text}</p>
      <div class="chips">
        <Button onClick={say(false)}>Decline</Button>
        <Button look="primary" onClick={say(true)}>
          Approve
        </Button>
      </div>
    </div>
  );
}

const ENDINGS: Record<string, string> = {
  blocked: "Declined. Nothing was changed.",
  cancelled: "Cancelled. What it had not finished left no file.",
  interrupted: "It was cut off: the program that ran it has ended.",
};

interface Props {
  id: string;
  /** It is one of many, so it takes neither the focus nor the view. */
  inList?: boolean;
  /** A form says what went wrong beside its fields. */
  failureIsShown?: boolean;
}

/** One run: its progress, its question if it has one, and then its result. */
export function RunCard({ id, inList = false, failureIsShown = false }: Props): VNode {
  const run = runOf(latestOf(id));
  const explained = useExplained(run);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!inList && !(failureIsShown && run?.state === "failed")) ref.current?.scrollIntoView({ block: "nearest" });
  }, [run?.state, explained]);

  function content(): VNode | null {
    if (run?.state === "running") return <Running key={run.id} run={run} />;
    if (!run || !explained) return null;
    if (run.resume_token)
      return <Question key={run.id} run={run} text={explained.question ?? ""} takesFocus={!inList} />;
    if (run.state === "ok") return <Result {...explained} />;
    if (run.state !== "failed") return <Note>{ENDINGS[run.state]}</Note>;
    return failureIsShown ? null : <Problem error={explained.error} />;
  }
  return (
    <div class="run stack" aria-live="polite" ref={ref}>
      {content()}
    </div>
  );
}
