"""Time the request that the page makes whenever its board changes, against a real server on loopback."""

import json
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

from manalogic.web.server import running

Body = Mapping[str, Any]


def page_seconds(bodies: Sequence[Body], warm_up: Sequence[Body], job: str = "board") -> list[float]:
    """The wall time of each request, from encoding it to having decoded the reply. Those of `warm_up` go first."""
    with running() as address, closing(HTTPConnection(urlsplit(address).netloc)) as connection:
        return [_request(connection, job, body) for body in (*warm_up, *bodies)][len(warm_up) :]


def _request(connection: HTTPConnection, job: str, body: Body) -> float:
    start = time.perf_counter()
    connection.request("POST", f"/api/{job}", json.dumps(body).encode(), {"Content-Type": "application/json"})
    reply = json.load(connection.getresponse())
    seconds = time.perf_counter() - start
    # A refusal is timed like an answer, but a board that cannot be read is not.
    if job == "board" and (
        faults := [each["text"] for each in reply.get("problems", ()) if not each["text"].startswith("the answer")]
    ):
        raise RuntimeError(f"the page did not answer a board: {faults[0]}")
    return seconds
