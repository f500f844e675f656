import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Labelled } from "../ui/labelled.js";
import { Note, submitted } from "../ui/parts.js";
import { Turn } from "./turn.js";

const NO_PROVIDER =
  "This needs a model provider. Set ALIDADE_PLANNER=anthropic and ANTHROPIC_API_KEY, or ALIDADE_PLANNER=openai " +
  "and its variables, and start alidade serve again. Search works without one.";
const WHAT_IS_SENT =
  "Your words, file names, columns and a few rows go to the model provider. Each request starts afresh.";

export function AskPanel({ hasProvider }: { hasProvider: boolean }): VNode {
  const [prompts, setPrompts] = useState<string[]>([]);
  const [text, setText] = useState("");
  if (!hasProvider) return <Note>{NO_PROVIDER}</Note>;
  const plan = (): void => {
    setPrompts([...prompts, text]);
    setText("");
  };
  return (
    <>
      <ul class="cards" aria-live="polite">
        {prompts.map((prompt, at) => (
          <Turn key={at} prompt={prompt} />
        ))}
      </ul>
      <form class="stack" onSubmit={submitted(plan)}>
        <Labelled label="Describe the whole job" help={WHAT_IS_SENT}>
          {(id) => (
            <input
              id={id}
              type="text"
              required
              autocomplete="off"
              value={text}
              onInput={({ currentTarget }) => setText(currentTarget.value)}
            />
          )}
        </Labelled>
        <button type="submit" class="primary">
          Plan
        </button>
      </form>
    </>
  );
}
