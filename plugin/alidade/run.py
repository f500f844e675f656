"""One plan's run: its progress, its confirmations, and its results on the map."""

from __future__ import annotations

import json
from functools import partial
from pathlib import Path

from qgis.gui import QgsMapCanvas

from .client import Client, Json
from .dock import Dock
from .layers import load_layer, mark_verification
from .map_events import zoom_to_layer


class PlanRun:
    def __init__(self, dock: Dock, client: Client, workspace: Path, canvas: QgsMapCanvas, planned: Json) -> None:
        self._dock = dock
        self._client = client
        self._workspace = workspace
        self._canvas = canvas
        self._planned = planned
        self._id: str | None = None
        self._seen: set[str] = set()
        self._cancelled = False

    def start(self) -> None:
        self._call("execute_plan", {"plan": self._planned["plan"]})

    def cancel(self) -> None:
        self._cancelled = True
        if self._id:
            self._client.call("cancel_run", {"run": self._id}, lambda _: None)

    def on_progress(self, event: Json) -> None:
        run = event["run"]
        if run == self._id:
            self._dock.show_progress(event["percent"])
        elif not self._id and event["kind"] == "plan" and event["state"] == "running" and run not in self._seen:
            # Our call has not answered yet, and the engine may have other clients: ask whose run this is.
            self._seen.add(run)
            self._client.call("explain_run", {"run": run}, self._recognise)

    def _recognise(self, explained: Json) -> None:
        if explained["status"] == "running" and explained["request"].get("plan") == self._planned["plan"]:
            self._adopt(explained)

    def _adopt(self, running: Json) -> None:
        self._id = running["run"]
        self._dock.show_progress(running.get("progress", {}).get("percent", 0))
        if self._cancelled:
            self.cancel()

    def _call(self, tool: str, arguments: Json) -> None:
        self._id, self._cancelled = None, False
        self._dock.set_busy(True)
        self._client.call(tool, arguments, self._answered)

    def _answered(self, reply: Json) -> None:
        status = reply["status"]
        if status == "running":
            self._adopt(reply)
            self._client.call("explain_run", {"run": self._id, "wait": True}, self._answered)
            return
        if status == "ok":
            made = [output["path"] for step in reply["steps"] for output in step.get("outputs", {}).values()]
            self._client.call("page/statuses", {"paths": made}, partial(self._show, reply))
            return
        self._dock.set_busy(False)
        if status == "blocked":
            self._dock.say(reply["question"])
            answer = partial(self._resume, reply["resume_token"])
            self._dock.offer([("Yes, go on", partial(answer, True)), ("No", partial(answer, False))])
        elif status == "declined":
            self._dock.say(reply["summary"])
        else:
            error = reply.get("error", reply)
            self._dock.say(f"{error.get('code', status)}: {error.get('message', 'The run did not finish.')}")

    def _resume(self, token: str, approved: bool) -> None:
        self._dock.say("You: yes" if approved else "You: no")
        self._call("resume", {"resume_token": token, "approved": approved})

    def _show(self, report: Json, listing: Json) -> None:
        self._dock.set_busy(False)
        self._dock.say(report["summary"])
        warnings = report.get("step_warnings", [])
        for warning in warnings:
            self._dock.say(f"Warning: {warning['message']}")
        for name, value in report.get("values", {}).items():
            self._dock.say(f"{name} = {json.dumps(value, ensure_ascii=False)}")
        made = [output for step in report["steps"] for output in step.get("outputs", {}).values()]
        wanted = [output for output in made if output["path"] in self._planned.get("outputs", [])]
        statuses = {entry["path"]: entry["status"] for entry in listing.get("layers", [])}
        for path, output in {one["path"]: one for one in [*wanted, *report.get("outputs", {}).values()]}.items():
            status = statuses.get(path, "not verified")
            # A file's own manifest knows nothing of the warnings of the steps before it.
            self._add(output, "warnings" if warnings and status == "verified" else status)

    def _add(self, output: Json, status: str) -> None:
        path = output["path"]
        if "rows" not in output and "cells" not in output:
            self._dock.say(f"Wrote {path}.")
            return
        try:
            layer = load_layer(self._workspace, path, "cells" in output)
        except ValueError as error:
            self._dock.say(str(error))
            return
        mark_verification(layer, status)
        zoom_to_layer(self._canvas, layer)
        self._dock.say(f"Added {path}: {status}.")
