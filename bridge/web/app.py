"""The routes: the page's own files, card search, and the requests that go to a worker."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal

from fastapi import FastAPI, Request, Response
from pydantic import Base64Bytes, BaseModel, Field, ValidationError

from .. import limits
from ..engine.settings import Settings
from ..errors import ManalogicError
from . import cards, documents, jobs, vocabulary
from .guard import Guard, refused
from .messages import plain
from .workers import JobFailed, Workers

_STATIC = Path(__file__).parent / "static"
_MEDIA = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class _Body(BaseModel, extra="forbid"):
    """A request's keys are the arguments of its job. None of them is a path, and none adds rules."""


class _Open(_Body):
    name: str = Field("board", max_length=300)  # only for messages
    text: str = ""
    content: Base64Bytes | None = None  # a file, in whatever encoding


class _Save(_Body):
    boards: list[dict[str, Any]]


class _Board(_Body):
    board: dict[str, Any]


class _Ask(_Board):
    question: dict[str, Any]


class _Draw(_Board):
    question: dict[str, Any] | None = None
    node: str | None = None


class _Search(_Body):
    text: str = Field(max_length=limits.NAME)
    fit: Literal["any", "permanent", "effect", "spell"] = "any"
    own: list[str] = Field(default_factory=list, max_length=limits.OWN_CARDS)


_JOBS: dict[str, tuple[type[_Body], Callable[..., jobs.Json]]] = {
    "open": (_Open, documents.open_file),
    "save": (_Save, documents.save_file),
    "board": (_Board, jobs.assess),
    "ask": (_Ask, jobs.ask),
    "abilities": (_Ask, jobs.list_abilities),
    "questions": (_Board, jobs.ask_written),
    "graph": (_Draw, jobs.draw),
}


def create_app(seconds: float = limits.SECONDS) -> FastAPI:
    """The application. A request may take `seconds`."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Workers]]:
        workers = Workers(jobs.warm_up, seconds)
        try:
            yield {"workers": workers}
        finally:
            workers.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(Guard)
    app.get("/api/vocabulary")(vocabulary.vocabulary)
    app.get("/api/examples")(cache(vocabulary.examples))
    static = {path.name: path for path in _STATIC.iterdir() if path.suffix in _MEDIA}

    @app.post("/api/cards")
    def search(wanted: _Search) -> dict[str, Any]:
        return cards.search(wanted.text, wanted.fit, wanted.own)

    @app.post("/api/{name}")
    async def work(name: str, request: Request) -> Response:
        if name not in _JOBS:
            return refused(404, "There is no such request.")
        model, job = _JOBS[name]
        try:
            arguments = dict(model.model_validate_json(await request.body()))
            if "board" in arguments:
                arguments["settings"] = Settings(seconds=seconds)
            result = await request.state.workers.run(partial(jobs.encoded, job, arguments), request.is_disconnected)
        except ValidationError as error:
            first = error.errors()[0]
            return refused(422, f"{'.'.join(map(str, first['loc'])) or 'The request'}: {first['msg']}.")
        except ManalogicError as error:
            return refused(200, plain(str(error)), error.kind)
        except JobFailed as error:
            return refused(500, f"The solver failed ({error}). The server's terminal has the details.", "fault")
        return Response(result, media_type="application/json")

    @app.get("/")
    @app.get("/{name}")
    async def page_file(name: str = "index.html") -> Response:
        if name not in static:
            return refused(404, "There is no such page.")
        return Response(static[name].read_bytes(), media_type=_MEDIA[static[name].suffix])

    return app
