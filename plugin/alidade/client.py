"""The engine's HTTP API, on Qt's event loop so that nothing waits."""

from __future__ import annotations

import json
from typing import Any, Callable

from qgis.PyQt.QtCore import QObject, QUrl, pyqtSignal
from qgis.PyQt.QtNetwork import QNetworkAccessManager, QNetworkProxy, QNetworkReply, QNetworkRequest

Json = dict[str, Any]


def is_local(address: str) -> bool:
    url = QUrl(address)
    return url.scheme() == "http" and url.host() in ("127.0.0.1", "localhost", "::1")


def body_of(reply: QNetworkReply) -> Json:
    try:
        body = json.loads(bytes(reply.readAll()))
    except ValueError:
        body = None
    if isinstance(body, dict):
        return body
    message = f"The engine did not answer ({reply.errorString()}). Start it, or check its address."
    return {"status": "error", "code": "ENGINE_UNAVAILABLE", "message": message}


class Client(QObject):
    received = pyqtSignal(str, object)
    lost = pyqtSignal()

    def __init__(self, address: str, token: str, parent: QObject) -> None:
        super().__init__(parent)
        self._address = address.rstrip("/")
        self._token = token
        self._unread = b""
        self._closed = False
        # Not QGIS's own manager, which would log the token and might send it through a proxy.
        self._network = QNetworkAccessManager(self)
        self._network.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))

    def call(self, tool: str, arguments: Json, then: Callable[[Json], None]) -> None:
        """`then` gets the result or the error envelope, unless the client has been closed."""
        reply = self._network.post(self._request(tool), json.dumps(arguments).encode())

        def finished() -> None:
            reply.deleteLater()
            if not self._closed:
                then(body_of(reply))

        reply.finished.connect(finished)

    def listen(self) -> None:
        stream = self._network.get(self._request("events"))
        stream.readyRead.connect(lambda: self._read_events(bytes(stream.readAll())))
        stream.finished.connect(lambda: self._closed or self.lost.emit())

    def close(self) -> None:
        self._closed = True
        for reply in self._network.findChildren(QNetworkReply):
            reply.abort()
        self.deleteLater()

    def _request(self, route: str) -> QNetworkRequest:
        request = QNetworkRequest(QUrl(f"{self._address}/v1/{route}"))
        request.setRawHeader(b"Authorization", f"Bearer {self._token}".encode())
        request.setRawHeader(b"Content-Type", b"application/json")
        return request

    def _read_events(self, chunk: bytes) -> None:
        *blocks, self._unread = (self._unread + chunk).split(b"\n\n")
        for block in blocks:
            fields = dict(line.partition(b": ")[::2] for line in block.split(b"\n"))
            if b"event" in fields and not self._closed:
                self.received.emit(fields[b"event"].decode(), json.loads(fields[b"data"]))
