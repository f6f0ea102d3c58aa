"""Listen on loopback, and serve the page until interrupted."""

import errno
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

import uvicorn

from .. import limits
from ..errors import InputError
from .app import create_app

LOOPBACK = "127.0.0.1"


def listen(port: int) -> socket.socket:
    """A socket on loopback. Port 0 is any free one."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({os.strerror(error.errno or 0)})"
        raise InputError(f"port {port} {cause}. Choose another with --port, or any free one with --port 0.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a response's body waits 40 ms behind its head
    return listener


def address_of(listener: socket.socket) -> str:
    return f"http://{LOOPBACK}:{listener.getsockname()[1]}/"


def server_for(seconds: float) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(create_app(seconds), log_level="warning", ws="none", proxy_headers=False, server_header=False)
    )


@contextmanager
def running(seconds: float = limits.SECONDS) -> Iterator[str]:
    """The address of a server that runs in a thread of this process, on a free port."""
    with listen(0) as listener:
        server = server_for(seconds)
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield address_of(listener)
        finally:
            server.should_exit = True
            thread.join()
