"""Starts and stops `alidade serve`."""

from __future__ import annotations

import json
import re
import shutil
from pathlib import Path

from qgis.PyQt.QtCore import QObject, QProcess, QProcessEnvironment, pyqtSignal

# QGIS sets these for its own libraries. The token goes too, so that the engine makes one and tells us.
NOT_INHERITED = re.compile(r"PYTHON|QT_|QGIS_|GDAL_|OGR_|PROJ_|GRASS_|GISBASE|LD_|DYLD_|ALIDADE_API_TOKEN", re.I)
STOP_MS = 5000


def engine_command() -> list[str] | None:
    """The installation that built this zip if it is still there, or else the one on PATH."""
    record = Path(__file__).with_name("engine.json")
    command = json.loads(record.read_text("utf-8"))["command"] if record.exists() else []
    if command and all(Path(part).exists() for part in command):
        return command
    found = shutil.which("alidade")
    return [found] if found else None


def engine_environment() -> QProcessEnvironment:
    environment = QProcessEnvironment.systemEnvironment()
    for name in filter(NOT_INHERITED.match, environment.keys()):
        environment.remove(name)
    return environment


class Engine(QObject):
    listening = pyqtSignal(str, str)
    ended = pyqtSignal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._said = ""
        self.process = QProcess(self)
        self.process.readyReadStandardOutput.connect(self._read_address)
        self.process.readyReadStandardError.connect(lambda: self._note(self.process.readAllStandardError()))
        self.process.finished.connect(lambda code, _: self.ended.emit(f"The engine ended ({code}). {self._said}"))
        self.process.errorOccurred.connect(self._failed)

    def start(self, workspace: str) -> None:
        command = engine_command()
        if not command:
            self.ended.emit("alidade was not found. Install it, then build this plugin again: alidade desktop plugin")
            return
        self._said = ""
        self.process.setProcessEnvironment(engine_environment())
        self.process.start(command[0], [*command[1:], "serve", "--port", "0", "--json", "--workspace", workspace])

    def stop(self) -> None:
        if self.process.state() == QProcess.ProcessState.NotRunning:
            return
        self.process.blockSignals(True)
        self.process.terminate()
        if not self.process.waitForFinished(STOP_MS):
            self.process.kill()
            self.process.waitForFinished(STOP_MS)
        self.process.blockSignals(False)

    def _note(self, output: bytes) -> None:
        self._said = (self._said + bytes(output).decode(errors="replace"))[-1000:]

    def _read_address(self) -> None:
        while self.process.canReadLine():
            line = bytes(self.process.readLine())
            try:
                address = json.loads(line)
                url, token = address["url"], address["token"]
            except (ValueError, KeyError, TypeError):
                self._note(line)
            else:
                self.listening.emit(url, token)

    def _failed(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self.ended.emit(f"The engine could not be started: {self.process.errorString()}")
