"""`wordle serve`: builds the site, serves it on this machine and opens it."""

import webbrowser
from argparse import ArgumentParser, Namespace
from threading import Thread

from wordle.cli import build
from wordle.message import Message
from wordle.site.server import loopback_server


def configure(parser: ArgumentParser) -> None:
    build.configure(parser)
    parser.add_argument("--port", type=int, default=8000, metavar="N", help="0 takes a free one")


def run(options: Namespace) -> None:
    with loopback_server(options.out, options.port) as server:
        build.run(options)
        address = f"http://127.0.0.1:{server.server_port}/"
        print(Message("Serving {address} until Ctrl+C.", address=address), flush=True)
        # A text-mode browser would block this call, and with it the server.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
