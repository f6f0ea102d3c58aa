"""Refuse requests that do not come from the page itself, and forbid the page to load anything from elsewhere."""

import re

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

REQUEST_BYTES = 2_000_000
_OWN_HOST = re.compile(r"(localhost|127\.0\.0\.1)(:[0-9]{1,5})?", re.IGNORECASE)  # any port, so that tunnels work
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
]


def refused(status: int, message: str, kind: str = "input") -> JSONResponse:
    """A refusal, in the form in which the page shows any problem."""
    return JSONResponse({"problems": [{"kind": kind, "text": message}]}, status)


class Guard:
    """Middleware that stands before every route."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        refusal = _refusal(scope["method"], Headers(scope=scope)) if scope["type"] == "http" else None
        await (refusal or self.app)(scope, receive, send_with_headers)


def _refusal(method: str, headers: Headers) -> JSONResponse | None:
    host = headers.get("host", "")
    if not _OWN_HOST.fullmatch(host):
        return refused(421, "This page answers only as localhost or 127.0.0.1.")
    if method in ("GET", "HEAD"):
        return None
    own = f"http://{host}"
    if headers.get("origin", own) != own or headers.get("sec-fetch-site", "same-origin") != "same-origin":
        return refused(403, "Requests from other sites are refused.")
    if headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        return refused(415, "Send JSON, as application/json.")
    length = headers.get("content-length", "")
    if not length.isdecimal() or "transfer-encoding" in headers:
        return refused(411, "Give the request a Content-Length.")
    if int(length) > REQUEST_BYTES:
        return refused(413, f"This is over the page's limit of {REQUEST_BYTES:,} bytes. Use `manalogic ask`.", "limit")
    return None
