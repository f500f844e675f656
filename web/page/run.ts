import type { RunReply } from "../../src/api/tools/run-operation.js";
import type { ProgressEvent } from "../../src/http/events.js";
import { ApiError, call, onServerEvent } from "./api.js";
import { button, type Child, facts, fill, folded, h, messageOf, note, quiet, report } from "./dom.js";
import { showOutputs } from "./layers.js";
import { checkList } from "./provenance.js";

type Reply = Pick<
  RunReply,
  "run" | "summary" | "outputs" | "values" | "checks" | "warnings" | "question" | "resume_token"
> & { status: string; step_warnings?: RunReply["warnings"]; error?: { code: string; message: string } };

/** One form's run: its progress, its question if it is blocked, and its result. */
export class RunView {
  readonly element = h("div", { className: "run", ariaLive: "polite" });
  #busy = false;

  /** A plan has no one operation. */
  constructor(readonly operation?: string) {}

  start(readArguments: () => object): void {
    this.follow(() => call("run_operation", { operation: this.operation, arguments: readArguments() }));
  }

  #show(...children: Child[]): void {
    fill(this.element, ...children);
    this.element.scrollIntoView({ block: "nearest" });
  }

  async follow(ask: () => Promise<Reply>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    const over = new AbortController();
    const [bar, doing] = [h("progress", { max: 100, ariaLabel: "Progress" }), quiet("Waiting for QGIS")];
    const controls = h("div");
    this.#show(bar, doing, controls);
    const onProgress = ({ operation, state, percent, message }: ProgressEvent): void => {
      if (operation !== this.operation || state !== "running") return;
      bar.value = percent;
      fill(doing, message);
    };
    onServerEvent("progress", onProgress, over.signal);
    try {
      let reply = await ask();
      // Only now is the id known for certain: an agent may be running the same operation.
      const { run } = reply;
      fill(
        controls,
        button("Cancel", () => call("cancel_run", { run }).catch(report)),
      );
      while (reply.status === "running") reply = await call("explain_run", { run, wait: true });
      this.#finish(reply);
    } catch (error) {
      this.#show(note("error", error instanceof ApiError && h("strong", {}, `${error.code} `), messageOf(error)));
    } finally {
      over.abort();
      this.#busy = false;
    }
  }

  #ask({ question, resume_token }: Reply): void {
    const answer = (approved: boolean) => () => this.follow(() => call("resume", { resume_token, approved }));
    const decline = button("Decline", answer(false));
    const buttons = h("div", { className: "chips" }, button("Approve", answer(true), "primary"), decline);
    this.#show(note("warning", h("p", {}, question), buttons));
    decline.focus();
  }

  #finish(reply: Reply): void {
    const { status, error, summary, values = {}, checks = [], warnings = [], step_warnings = [], outputs = {} } = reply;
    if (error) throw new ApiError(error.code, error.message);
    if (status === "blocked") {
      this.#ask(reply);
      return;
    }
    this.#show(
      note(status === "ok" ? "success" : "info", summary ?? status),
      ...[...warnings, ...step_warnings].map(({ code, message }) =>
        note("warning", h("strong", {}, `${code} `), message),
      ),
      facts(values),
      checks.length > 0 && folded("Checks", checkList(checks)),
    );
    showOutputs(Object.values(outputs)).catch(report);
  }
}
