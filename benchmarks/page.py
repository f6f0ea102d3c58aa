"""Time the request that the page makes whenever its board changes, against a real server on loopback."""

import json
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

from manalogic.web.server import running


def page_seconds(boards: Sequence[Mapping[str, Any]], warm_up: Sequence[Mapping[str, Any]] = ()) -> list[float]:
    """The wall time of each board's request, from encoding it to having decoded the reply.

    The boards of `warm_up` are sent first and not timed; without any, one empty board waits for the server to start.
    """
    with running() as address, closing(HTTPConnection(urlsplit(address).netloc)) as connection:
        for board in warm_up or [{"players": {"player": {}}}]:
            _request(connection, board)
        return [_request(connection, board) for board in boards]


def _request(connection: HTTPConnection, board: Mapping[str, Any]) -> float:
    start = time.perf_counter()
    connection.request(
        "POST", "/api/board", json.dumps({"board": board}).encode(), {"Content-Type": "application/json"}
    )
    reply = json.load(connection.getresponse())
    seconds = time.perf_counter() - start
    # A refusal is timed like an answer, but a board that cannot be read is not.
    if faults := [each["text"] for each in reply["problems"] if not each["text"].startswith("the answer")]:
        raise RuntimeError(f"the page did not answer a board: {faults[0]}")
    return seconds
