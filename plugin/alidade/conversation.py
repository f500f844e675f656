"""From a prompt to a plan that the user has reviewed."""

from __future__ import annotations

import json
from functools import partial
from pathlib import Path

from qgis.gui import QgsMapCanvas

from .client import Client, Json
from .context import ProjectContext
from .dock import Dock
from .run import PlanRun

NO_PLANNER = (
    "Chat needs a model. Set ALIDADE_PLANNER=anthropic and ANTHROPIC_API_KEY, or ALIDADE_PLANNER=openai and its "
    "variables, where the engine starts. The Catalogue tab needs none."
)


def review(planned: Json) -> str:
    lines = ["Plan:"]
    for number, step in enumerate(planned["plan"]["steps"], 1):
        lines.append(f"{number}. {step.get('description') or step['id']} ({step.get('operation') or step['confirm']})")
        arguments = step.get("arguments", {}).items()
        lines += [f"    {name} = {json.dumps(value, ensure_ascii=False)}" for name, value in arguments]
    for title, key in (("Reads", "inputs"), ("Writes", "outputs"), ("Assumes", "assumptions")):
        lines += [f"{title}: {item}" for item in planned.get(key, [])]
    return "\n".join(lines + [f"Warning: {warning['message']}" for warning in planned.get("warnings", [])])


class Conversation:
    def __init__(self, dock: Dock, client: Client, workspace: Path, canvas: QgsMapCanvas) -> None:
        self._dock = dock
        self._client = client
        self._context = ProjectContext(workspace, dock.say)
        self._new_run = partial(PlanRun, dock, client, workspace, canvas)
        self._request: Json = {}
        self._questions: list[Json] = []
        self._run: PlanRun | None = None

    def send(self, text: str) -> None:
        """Typed text answers the open question if there is one, and is a new request otherwise."""
        self._dock.offer([])
        if self._questions:
            self._answer(text)
            return
        self._dock.say(f"\nYou: {text}")
        self._dock.set_busy(True)
        self._run = None
        self._request = {"prompt": text, "answers": {}}
        try:
            self._context.gather(self._plan_in)
        except OSError as error:
            self._drop(f"The project's layers could not be copied into the workspace: {error}")

    def cancel(self) -> None:
        if self._run:
            self._run.cancel()
        else:
            self._drop("Cancelled. Nothing was run.")

    def close(self) -> None:
        self._context.cancel()

    def on_progress(self, event: Json) -> None:
        if self._run:
            self._run.on_progress(event)

    def _drop(self, why: str) -> None:
        self._context.cancel()
        self._request, self._questions = {}, []
        self._dock.set_busy(False)
        self._dock.say(why)

    def _plan_in(self, context: Json) -> None:
        self._request["context"] = context
        self._plan()

    def _plan(self) -> None:
        self._dock.set_busy(True)
        self._client.call("plan_workflow", self._request, partial(self._planned, self._request))

    def _planned(self, request: Json, reply: Json) -> None:
        if request is not self._request:
            return
        self._dock.set_busy(False)
        if reply["status"] == "needs_clarification":
            self._questions = reply["questions"]
            self._ask()
        elif reply["status"] == "planned":
            self._dock.say(review(reply))
            discard = partial(self._drop, "Discarded. Nothing was run.")
            self._dock.offer([("Run this plan", partial(self._start, reply)), ("Discard", discard)])
        else:
            self._drop(NO_PLANNER if reply["code"] == "UNKNOWN_TOOL" else f"{reply['code']}: {reply['message']}")

    def _ask(self) -> None:
        options = self._questions[0].get("options", [])
        self._dock.say("\n".join([self._questions[0]["question"], *(f"  • {option}" for option in options)]))
        answers = [(option, partial(self._answer, option)) for option in options]
        self._dock.offer([*answers, ("Drop this request", partial(self._drop, "Dropped."))])

    def _answer(self, text: str) -> None:
        self._dock.say(f"You: {text}")
        self._request["answers"][self._questions.pop(0)["question"]] = text
        if self._questions:
            self._ask()
        else:
            self._plan()

    def _start(self, planned: Json) -> None:
        self._run = self._new_run(planned)
        self._run.start()
