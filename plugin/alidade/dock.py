"""The dock's widgets. Whatever comes from data or from a model is shown as plain text."""

from __future__ import annotations

from typing import Callable

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QDockWidget,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QProgressBar,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)


def stack(*rows: QWidget | list[QWidget]) -> QWidget:
    box = QWidget()
    layout = QVBoxLayout(box)
    layout.setContentsMargins(2, 2, 2, 2)
    for row in rows:
        if isinstance(row, list):
            line = QHBoxLayout()
            for widget in row:
                line.addWidget(widget)
            layout.addLayout(line)
        else:
            layout.addWidget(row)
    return box


class Dock(QDockWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__("alidade", parent)
        self.setObjectName("alidade")
        self.workspace = QLineEdit(placeholderText="Workspace folder (default: the project's)")
        self.browse = QPushButton("Browse…")
        self.start = QPushButton("Start engine")
        self.address = QLineEdit(placeholderText="or http://127.0.0.1:8100")
        self.token = QLineEdit(placeholderText="Token", echoMode=QLineEdit.EchoMode.Password)
        self.attach = QPushButton("Connect")
        self.detach = QPushButton("Disconnect")
        self.status = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.connection = stack([self.workspace, self.browse, self.start], [self.address, self.token, self.attach])

        self.transcript = QPlainTextEdit(readOnly=True)
        self.choices = stack()
        self.progress = QProgressBar()
        self.cancel = QPushButton("Cancel")
        self.working = stack([self.progress, self.cancel])
        self.prompt = QLineEdit(placeholderText="Say what you want done")
        self.send = QPushButton("Send")
        self.chat = stack(self.transcript, self.choices, self.working, [self.prompt, self.send])

        self.query = QLineEdit(placeholderText="Describe a job, then press Enter")
        self.found = QListWidget(wordWrap=True)
        self.found.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.details = QPlainTextEdit(readOnly=True)
        self.catalogue = stack(self.query, self.found, self.details)

        self.tabs = QTabWidget()
        self.tabs.addTab(self.chat, "Chat")
        self.tabs.addTab(self.catalogue, "Catalogue")
        self.detach.setMaximumWidth(self.detach.sizeHint().width())
        self.setWidget(stack(self.connection, [self.status, self.detach], self.tabs))
        self.prompt.returnPressed.connect(self.send.click)
        self.show_connection(False, "Not connected.")

    def show_connection(self, connected: bool, text: str) -> None:
        self.status.setText(text)
        self.connection.setVisible(not connected)
        self.connection.setEnabled(True)
        self.detach.setVisible(connected)
        self.tabs.setEnabled(connected)
        self.offer([])
        self.set_busy(False)

    def say(self, text: str) -> None:
        self.transcript.appendPlainText(text)

    def set_busy(self, busy: bool) -> None:
        self.working.setVisible(busy)
        self.progress.setRange(0, 0)
        self.send.setEnabled(not busy)

    def show_progress(self, percent: float) -> None:
        self.progress.setRange(0, 100)
        self.progress.setValue(round(percent))

    def offer(self, choices: list[tuple[str, Callable[[], None]]]) -> None:
        """Replaces the buttons. They all go when one is pressed."""
        layout = self.choices.layout()
        while item := layout.takeAt(0):
            item.widget().hide()
            item.widget().deleteLater()
        for label, action in choices:
            # A lone ampersand would become a shortcut.
            button = QPushButton((label if len(label) <= 60 else f"{label[:59]}…").replace("&", "&&"))
            button.clicked.connect(lambda _, chosen=action: self._choose(chosen))
            layout.addWidget(button)

    def _choose(self, action: Callable[[], None]) -> None:
        self.offer([])
        action()
