"""Puts the dock into QGIS, and joins it to an engine."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from qgis.core import QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QFileDialog, QListWidgetItem

from .catalogue import Catalogue
from .client import Client, Json, is_local
from .conversation import Conversation
from .dock import Dock
from .engine import Engine
from .map_events import MapEvents


class Session:
    """What lasts as long as one connection."""

    def __init__(self, iface: QgisInterface, dock: Dock, client: Client, workspace: Path) -> None:
        self.workspace = workspace
        self.conversation = Conversation(dock, client, workspace, iface.mapCanvas())
        self.catalogue = Catalogue(dock, client)
        self.map = MapEvents(iface, dock, workspace, self.catalogue.describe)


class Plugin:
    def __init__(self, iface: QgisInterface) -> None:
        self._iface = iface
        self._client: Client | None = None
        self._session: Session | None = None

    def initGui(self) -> None:
        dock = self.dock = Dock(self._iface.mainWindow())
        self.engine = Engine(dock)
        self.engine.listening.connect(self._connect)
        self.engine.ended.connect(self._disconnect)
        dock.browse.clicked.connect(self._browse)
        dock.start.clicked.connect(self._start)
        dock.attach.clicked.connect(lambda: self._connect(dock.address.text().strip(), dock.token.text().strip()))
        dock.detach.clicked.connect(lambda: self._disconnect("Not connected."))
        dock.send.clicked.connect(self._send)
        dock.cancel.clicked.connect(self._cancel)
        dock.query.returnPressed.connect(self._search)
        dock.found.currentItemChanged.connect(lambda item, _: self._describe(item))
        self._iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
        self._iface.addPluginToMenu("alidade", dock.toggleViewAction())

    def unload(self) -> None:
        self._disconnect("")
        self._iface.removePluginMenu("alidade", self.dock.toggleViewAction())
        self._iface.removeDockWidget(self.dock)
        self.dock.deleteLater()

    def _browse(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self.dock, "Workspace"):
            self.dock.workspace.setText(folder)

    def _start(self) -> None:
        folder = self.dock.workspace.text().strip() or QgsProject.instance().homePath()
        if not folder:
            self.dock.status.setText("Choose a workspace folder, or save the project to use its folder.")
            return
        self.dock.status.setText("Starting the engine…")
        self.dock.connection.setEnabled(False)
        self.engine.start(folder)

    def _connect(self, address: str, token: str) -> None:
        if not is_local(address):
            self.dock.status.setText("Give an address on this machine, such as http://127.0.0.1:8100.")
            return
        self.dock.connection.setEnabled(False)
        client = self._client = Client(address, token, self.dock)
        client.call("page/settings", {}, partial(self._connected, client))

    def _connected(self, client: Client, settings: Json) -> None:
        if "workspace" not in settings:
            self._disconnect(settings.get("message", "That is not an alidade engine."))
            return
        self._session = Session(self._iface, self.dock, client, Path(settings["workspace"]).resolve())
        client.received.connect(self._receive)
        client.lost.connect(lambda: self._disconnect("The engine has gone. Start it, or connect again."))
        client.listen()

    def _receive(self, name: str, event: Json) -> None:
        if not self._session:
            return
        if name == "ready":
            self.dock.show_connection(True, f"Workspace: {self._session.workspace}")
        elif name == "progress":
            self._session.conversation.on_progress(event)
        elif name == "map":
            self._session.map.obey(event)

    def _disconnect(self, why: str) -> None:
        if self._session:
            self._session.conversation.close()
        if self._client:
            self._client.close()
        self._client = self._session = None
        self.engine.stop()
        self.dock.show_connection(False, why)

    def _send(self) -> None:
        text = self.dock.prompt.text().strip()
        if text and self._session:
            self.dock.prompt.clear()
            self._session.conversation.send(text)

    def _cancel(self) -> None:
        if self._session:
            self._session.conversation.cancel()

    def _search(self) -> None:
        if self._session:
            self._session.catalogue.search(self.dock.query.text())

    def _describe(self, item: QListWidgetItem | None) -> None:
        if item and self._session:
            self._session.catalogue.describe(item.data(Qt.ItemDataRole.UserRole))
