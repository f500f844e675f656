"""The search tab, which needs no model."""

from __future__ import annotations

from functools import partial

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QListWidgetItem

from .client import Client, Json
from .dock import Dock


def description(operation: Json) -> str:
    if operation.get("status") == "error":
        return operation["message"]
    parameters = operation["parameters"]["properties"].items()
    lines = [f"{operation['title']} ({operation['id']})", operation["summary"], ""]
    lines += [f"{name}: {schema.get('description', '')}" for name, schema in parameters]
    if operation.get("withheld"):
        lines.append(f"Cannot be run here: {operation['withheld']['reason']}")
    return "\n".join(lines + [f"Mind: {pitfall}" for pitfall in operation["pitfalls"]])


class Catalogue:
    def __init__(self, dock: Dock, client: Client) -> None:
        self._dock = dock
        self._client = client
        self._query = ""

    def search(self, query: str) -> None:
        self._query = query
        self._client.call("search_operations", {"query": query}, partial(self._list, query))

    def describe(self, operation: str) -> None:
        show = self._dock.details.setPlainText
        self._client.call("describe_operation", {"operation": operation}, lambda reply: show(description(reply)))

    def _list(self, query: str, reply: Json) -> None:
        if query != self._query:
            return
        guesses = [guess for ranked in reply.get("guesses", {}).values() for guess in ranked]
        candidates = {one["id"]: one for one in reply.get("candidates", guesses)}
        self._dock.found.clear()
        for operation, candidate in candidates.items():
            item = QListWidgetItem(f"{candidate['title']} ({operation})\n{candidate.get('distinguishes', '')}".strip())
            item.setData(Qt.ItemDataRole.UserRole, operation)
            self._dock.found.addItem(item)
        note = "Pick one to read about it." if candidates else "Nothing matches."
        warnings = [warning["message"] for warning in reply.get("warnings", [])]
        self._dock.details.setPlainText("\n\n".join([reply.get("message") or reply.get("question") or note, *warnings]))
