"""Serves JSON lines: one request at a time on stdin, progress and replies on a private copy of stdout."""

from __future__ import annotations

import json
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any

LIFELINE = 3
Send = Callable[[dict[str, Any]], None]
# How to answer a request, and what to do after each.
Service = tuple[Callable[[str, dict[str, Any]], Any], Callable[[], None]]


def end_with_parent() -> None:
    """Forks a watcher that ends the whole process group when the server goes, even in the middle of a C++ call."""
    if hasattr(os, "fork") and os.fork() == 0:
        for stream in (0, 1, 2):
            os.close(stream)
        os.read(LIFELINE, 1)
        os.killpg(0, signal.SIGKILL)


def limit_memory() -> None:
    limit = int(os.environ.get("ALIDADE_MEMORY_LIMIT", "0"))
    if limit and sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def start_qgis(send: Send) -> Service:
    # QGIS would wrap every import to track plugins, and GDAL imports in its inner loops.
    os.environ["QGIS_NO_OVERRIDE_IMPORT"] = "1"
    from . import session

    send({"ready": session.start(lambda percent: send({"progress": percent}))})
    from .methods import METHODS

    return lambda method, params: session.plain(METHODS[method](**params)), session.tidy


def start_gdal(send: Send) -> Service:
    from .headers import start_alone

    methods = start_alone()
    send({"ready": {}})
    return lambda method, params: methods[method](**params), lambda: None


def main() -> None:
    end_with_parent()
    limit_memory()
    # Algorithms and their child processes print and read at will, so the protocol gets descriptors of its own.
    requests, replies = os.fdopen(os.dup(0), encoding="utf-8"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    writing = threading.Lock()

    def send(message: dict[str, Any]) -> None:
        line = json.dumps(message, default=str, allow_nan=False)
        with writing:
            replies.write(line + "\n")
            replies.flush()

    answer, tidy = (start_gdal if sys.argv[1:] == ["headers"] else start_qgis)(send)
    for line in requests:
        request = json.loads(line)
        try:
            send({"result": answer(request["method"], request["params"])})
        except Exception as error:
            traceback.print_exc()
            send({"error": {"kind": type(error).__name__, "message": str(error)}})
        tidy()
    os._exit(0)


main()
