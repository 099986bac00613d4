"""A loopback server for a built site."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from wordle.errors import BuildError
from wordle.message import Message


class Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: object) -> str:
        # Windows' registry can label scripts as plain text, which browsers refuse to run.
        return "text/javascript" if str(path).endswith(".js") else super().guess_type(str(path))

    def end_headers(self) -> None:
        # A sandboxed frame's origin is `null`, so even its own assets are cross-origin.
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are of no interest to someone who only wants to play."""


def loopback_server(folder: Path, port: int) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise BuildError(
            Message(
                "Cannot serve on port {port} ({cause}). Try another --port.", port=port, cause=error
            )
        ) from None
