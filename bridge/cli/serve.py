"""The command `serve`: start the local web page."""

import argparse
import signal
import sys
from importlib.util import find_spec

from .. import limits
from ..errors import InputError

PORT = 8106
_HIGHEST_PORT = 65_535


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=PORT, help=f"by default {PORT}; 0 takes any free port")
    parser.add_argument("--no-browser", action="store_true", help="print the address without opening it")
    parser.add_argument(
        "--timeout",
        type=float,
        default=limits.SECONDS,
        metavar="SECONDS",
        help=f"time for one request; by default {limits.SECONDS:g}",
    )


def run(args: argparse.Namespace) -> int:
    if not 0 <= args.port <= _HIGHEST_PORT:
        raise InputError(f"--port takes a number from 0 to {_HIGHEST_PORT}.")
    if not 0 < args.timeout < 1e9:
        raise InputError("--timeout takes a number of seconds above 0.")
    if not all(map(find_spec, ("fastapi", "uvicorn"))):
        raise InputError('the page needs the extra `web`. In the checkout, run: pip install ".[web]"')
    import threading
    import webbrowser

    from ..web.server import address_of, listen, server_for

    with listen(args.port) as listener:
        print(f"The workbench is at {address_of(listener)} (Ctrl+C stops it)", flush=True)
        if sys.stdout.isatty() and not args.no_browser:
            threading.Thread(target=webbrowser.open, args=(address_of(listener),), daemon=True).start()
        signal.signal(signal.SIGINT, signal.default_int_handler)  # so that the workers' resources are released
        server_for(args.timeout).run([listener])
    return 0
