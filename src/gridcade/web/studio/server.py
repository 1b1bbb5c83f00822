"""Serving the studio from this Python, to this computer alone.

Each tab has a process of its own to work in, so that cancelling can simply end it.
"""

import json
import multiprocessing
import signal
import threading
from collections.abc import Generator
from contextlib import closing, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from multiprocessing.connection import Connection

from gridcade.core.errors import GridcadeError
from gridcade.web.studio import Studio

HOST = "127.0.0.1"
MOST_TABS = 8  # The one that has asked least lately then starts afresh.
MAX_REQUEST_BYTES = 8 * 2**20
HEARTBEAT_SECONDS = 0.1  # Only by writing to a page do we learn that it has stopped waiting.
POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline';"
    " img-src blob: data:; connect-src 'self'; frame-ancestors 'none'"
)
WARM_UP = '{"action": "show", "values": {"story": "mouse"}}'


def _work(pipe: Connection, blueprint: str | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends us.
    studio = Studio(blueprint)
    studio.answer(WARM_UP, lambda share: None)
    with suppress(EOFError, BrokenPipeError):
        while True:
            pipe.send(studio.answer(pipe.recv(), pipe.send))


class _Worker:
    def __init__(self, blueprint: str | None) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs, blueprint), daemon=True)
        self.process.start()
        theirs.close()
        self._lock = threading.Lock()

    def ask(self, request: str) -> Generator[bytes, None, None]:
        """A line for each report of progress, then the answer's line, and then its data."""
        with self._lock:
            try:
                self._pipe.send(request)
                while True:
                    message = self._pipe.recv() if self._pipe.poll(HEARTBEAT_SECONDS) else None
                    if isinstance(message, tuple):
                        break
                    yield json.dumps(message).encode() + b"\n"
            except BaseException:
                self.process.kill()
                self.process.join()
                raise
        yield message[0].encode() + b"\n" + message[1]


class StudioServer(ThreadingHTTPServer):
    def __init__(self, page: str, blueprint: str | None, port: int) -> None:
        self.page, self._blueprint = page.encode(), blueprint
        self._workers: dict[str, _Worker] = {}
        self._lock = threading.Lock()
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            raise GridcadeError(f"cannot use port {port}: {error.strerror}; try another") from None
        self._spare = _Worker(blueprint)  # Ready for a new tab, or for one that has cancelled.

    @property
    def address(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    def worker(self, tab: str) -> _Worker:
        with self._lock:
            worker = self._workers.pop(tab, None)
            if worker is None or not worker.process.is_alive():
                worker, self._spare = self._spare, _Worker(self._blueprint)
            self._workers[tab] = worker
            if len(self._workers) > MOST_TABS:
                self._workers.pop(next(iter(self._workers))).process.kill()
            return worker


class _Handler(BaseHTTPRequestHandler):
    server: StudioServer
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        if self._is_allowed("/"):
            self._begin("text/html; charset=utf-8")
            self.wfile.write(self.server.page)

    def do_POST(self) -> None:
        if not self._is_allowed("/ask"):
            return
        length, tab = self.headers.get("Content-Length", ""), self.headers.get("X-Tab")
        fits = length.isdecimal() and len(length) < 9 and int(length) <= MAX_REQUEST_BYTES
        # Another site's page cannot send a header of its own without asking first.
        if not (tab and fits):
            self.send_error(HTTPStatus.BAD_REQUEST)
            return
        request = self.rfile.read(int(length)).decode(errors="replace")
        self._begin("application/octet-stream")
        with suppress(OSError, EOFError), closing(self.server.worker(tab).ask(request)) as parts:
            for part in parts:
                self.wfile.write(part)

    def _is_allowed(self, path: str) -> bool:
        """Another name that leads here would let a stranger's page read our answers."""
        port = self.server.server_port
        hosts = [f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")]
        origins = None, *(f"http://{host}" for host in hosts)
        if self.headers.get("Host") not in hosts or self.headers.get("Origin") not in origins:
            self.send_error(HTTPStatus.FORBIDDEN)
        elif self.path.partition("?")[0] != path:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            return True
        return False

    def _begin(self, kind: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Security-Policy", POLICY)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal shows only the address."""
