"""A loopback server that behaves as GitHub Pages does, and can be told to fail."""

import gzip
import mimetypes
import threading
import zlib
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

GZIPPED = (".html", ".js", ".mjs", ".css", ".json", ".txt", ".svg", ".wasm", ".bin", ".webmanifest")


@cache
def gzipped(content):
    return gzip.compress(content, 6)


def spoiled(content, fault):
    middle = len(content) // 2
    if fault == "damaged":
        return content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]
    return content[:middle] if fault == "short" else content


class Pages(ThreadingHTTPServer):
    """Serves `files` under a sub-path. `faults` maps part of a path to how it should fail."""

    def __init__(self, files, prefix="/repo/"):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.prefix = dict(files), prefix
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + prefix
        self.faults = {}
        self.headers = {}  # sent with every reply
        self.moved_to = None  # the address to which every request is redirected
        self.asked = []  # the name in each request
        self.sent = []  # the name and size of each body sent
        self.release = threading.Event()  # lets "held" requests go on

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.release.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        server, path = self.server, urlsplit(self.path).path
        name = path.removeprefix(server.prefix)
        name += "index.html" if path.endswith("/") else ""
        fault = next((how for part, how in server.faults.items() if part in name), None)
        server.asked.append(name)
        if fault == "held":
            server.release.wait(60)
        if fault == "dropped":
            self.close_connection = True
        elif server.moved_to:
            self.reply(
                301, {"Location": server.moved_to + self.path.removeprefix(server.prefix)}, b""
            )
        elif fault == "missing" or name not in server.files:
            self.reply(404, {}, b"Not found")
        else:
            self.send_file(name, spoiled(server.files[name], fault), fault)

    def do_HEAD(self):
        self.do_GET()

    def send_file(self, name, content, fault):
        tag = f'"{zlib.crc32(content):x}"'
        headers = {"Cache-Control": "max-age=600", "ETag": tag}
        if self.headers["If-None-Match"] == tag:
            return self.reply(304, headers, b"")
        headers["Content-Type"] = mimetypes.guess_type(name)[0] or "application/octet-stream"
        if name.endswith(GZIPPED):
            headers["Content-Encoding"], content = "gzip", gzipped(content)
        self.server.sent.append((name, len(content)))
        return self.reply(200, headers, content, fault)

    def reply(self, status, headers, body, fault=None):
        self.send_response(status)
        always = {"Access-Control-Allow-Origin": "*", "Content-Length": len(body)}
        for name, value in (always | self.server.headers | headers).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "HEAD":
            return
        self.wfile.write(body[: len(body) // 2])
        if fault == "stalled":
            self.server.release.wait(60)
        if fault == "cut":
            self.close_connection = True
        else:
            self.wfile.write(body[len(body) // 2 :])

    def log_message(self, *_):
        pass
