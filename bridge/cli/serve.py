"""The command `serve`: start the local web page."""

import argparse
import sys
import threading
import webbrowser
from importlib.util import find_spec

from ..errors import InputError
from ..given import settings_of
from ..limits import SECONDS
from .output import raising_interrupts

PORT = 8106
_HIGHEST_PORT = 65_535


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=PORT, help=f"by default {PORT}; 0 takes any free port")
    parser.add_argument("--no-browser", action="store_true", help="print the address without opening it")
    parser.add_argument(
        "--timeout", type=float, metavar="SECONDS", help=f"time for one request; by default {SECONDS:g}"
    )


def run(args: argparse.Namespace) -> int:
    if not 0 <= args.port <= _HIGHEST_PORT:
        raise InputError(f"--port takes a number from 0 to {_HIGHEST_PORT}.")
    seconds = settings_of(timeout=args.timeout).seconds
    if not all(map(find_spec, ("fastapi", "uvicorn"))):
        raise InputError('the page needs the extra `web`. In the checkout, run: pip install ".[web]"')
    from ..web.server import address_of, listen, server_for

    with listen(args.port) as listener, raising_interrupts():
        print(f"The workbench is at {address_of(listener)} (Ctrl+C stops it)", flush=True)
        if sys.stdout.isatty() and not args.no_browser:
            threading.Thread(target=webbrowser.open, args=(address_of(listener),), daemon=True).start()
        server_for(seconds).run([listener])
    return 0
