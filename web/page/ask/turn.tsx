import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { WorkflowReply } from "../../../src/api/tools/plan-workflow.js";
import type { OperationStep } from "../../../src/plan/format.js";
import type { Question } from "../../../src/plan/planner/request.js";
import { labelOf } from "../form/fields.js";
import { RunCard } from "../runs/card.js";
import { start } from "../runs/runs.js";
import { call } from "../server/api.js";
import { Labelled } from "../ui/labelled.js";
import { Bullets, Button, Note, submitted } from "../ui/parts.js";
import { Problem, Warnings } from "../ui/plain-words.js";
import { useLoaded } from "../ui/use-loaded.js";
import { Facts } from "../ui/values.js";

type Answers = Record<string, string>;

function Questions({ questions, send }: { questions: Question[]; send(answers: Answers): void }): VNode {
  const [answers, setAnswers] = useState(new Map<string, string>());
  const say = (question: string, answer: string): void => setAnswers(new Map(answers).set(question, answer));
  return (
    <form class="stack" onSubmit={submitted(() => send(Object.fromEntries(answers)))}>
      {questions.map(({ question, options = [] }) => (
        <Labelled key={question} label={question}>
          {(id) => (
            <>
              <input
                id={id}
                type="text"
                required
                autocomplete="off"
                value={answers.get(question) ?? ""}
                onInput={({ currentTarget }) => say(question, currentTarget.value)}
              />
              <div class="chips">
                {options.map((option) => (
                  <Button key={option} look="small" onClick={() => say(question, option)}>
                    {option}
                  </Button>
                ))}
              </div>
            </>
          )}
        </Labelled>
      ))}
      <button type="submit" class="primary">
        Answer
      </button>
    </form>
  );
}

function Review({ plan, inputs = [], outputs = [], assumptions = [], warnings }: WorkflowReply): VNode {
  const [{ run, error }, setOutcome] = useState<{ run?: string; error?: unknown }>({});
  const begin = (): unknown =>
    start("execute_plan", { plan }).then(
      (run) => setOutcome({ run }),
      (error) => setOutcome({ error }),
    );
  return (
    <>
      <ol>
        {((plan?.steps ?? []) as OperationStep[]).map((step) => (
          <li key={step.id}>
            {step.description} <code>{`${step.id}: ${step.operation}`}</code>
            <Facts of={step.arguments} name={labelOf} />
          </li>
        ))}
      </ol>
      <Facts
        of={{ Reads: inputs.join(", ") || "nothing", Writes: (outputs as string[]).join(", ") || "no named file" }}
      />
      {assumptions.length > 0 && (
        <Note>
          <strong>The model assumed</strong>
          <Bullets items={assumptions} />
        </Note>
      )}
      <Warnings of={warnings} />
      <Button look="primary" onClick={begin}>
        Run this plan
      </Button>
      <Problem error={error} />
      {run && <RunCard id={run} />}
    </>
  );
}

/** One prompt. Nothing runs until the user has seen the plan and said so. */
export function Turn({ prompt }: { prompt: string }): VNode {
  const [answers, setAnswers] = useState<Answers>({});
  const [attempt, setAttempt] = useState(0);
  const { value, error, loading } = useLoaded(
    () => call<WorkflowReply>("plan_workflow", { prompt, answers }),
    [answers, attempt],
  );
  const ref = useRef<HTMLLIElement>(null);
  useEffect(() => {
    ref.current?.scrollIntoView({ block: "nearest" });
    ref.current?.querySelector("input")?.focus();
  }, [loading]);
  const reply = loading ? undefined : value;
  const goOn = (more: Answers): void => {
    setAnswers({ ...answers, ...more });
    setAttempt(attempt + 1);
  };
  return (
    <li class="stack" ref={ref}>
      <p class="title">{prompt}</p>
      <Facts of={answers} />
      {loading && <progress aria-label="Planning" value={0} />}
      <Problem error={error} />
      {error !== undefined && (
        <div>
          <Button onClick={() => goOn({})}>Try again</Button>
        </div>
      )}
      {reply && (reply.questions ? <Questions questions={reply.questions} send={goOn} /> : <Review {...reply} />)}
      {reply && (
        <p class="quiet">{`${reply.usage.model}: ${reply.usage.input_tokens} tokens in, ${reply.usage.output_tokens} out`}</p>
      )}
    </li>
  );
}
