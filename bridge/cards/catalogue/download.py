"""Fetch Scryfall's Oracle cards, as its API asks: named requests, rest after a 429, and one download a day."""

import json
import sys
import time
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urljoin, urlsplit
from urllib.request import Request, urlopen

from tqdm import tqdm

from ...errors import InputError
from ...storage import refuse_if_full
from ...version import VERSION
from .home import user_folder
from .sources import Source, read_sources

BULK_DATA = "https://api.scryfall.com/bulk-data/oracle-cards"
KEEP_SECONDS = 24 * 60 * 60
REST_SECONDS = 30
_HEADERS = {"User-Agent": f"manalogic/{VERSION}", "Accept": "application/json;q=0.9,*/*;q=0.8"}
_TIMEOUT = 60


def fetch_sources(url: str = BULK_DATA, force: bool = False) -> list[Source]:
    """The cards of the bulk-data entry at `url`, from today's download if there is one."""
    home = Path(user_folder())
    kept, origin, partial = home / "download", home / "download.url", home / "download.part"
    try:
        fresh = kept.is_file() and time.time() - kept.stat().st_mtime < KEEP_SECONDS
        if fresh and not force and origin.is_file() and origin.read_text(encoding="utf-8") == url:
            return read_sources(kept)
        home.mkdir(parents=True, exist_ok=True)
        try:
            _save(_file_address(url), partial)
            sources = read_sources(partial)
            partial.replace(kept)
        finally:
            partial.unlink(missing_ok=True)
        origin.write_text(url, encoding="utf-8")
    except (OSError, HTTPException, ValueError) as error:
        refuse_if_full(error, home)
        raise InputError(
            f"could not download from {url}: {getattr(error, 'reason', error)}. The catalogue is unchanged. "
            "Try again, or download the file yourself and run `manalogic cards import FILE`."
        ) from None
    return sources


def _file_address(url: str) -> str:
    with _open(url) as response:
        answer = json.load(response)
    entries = answer.get("data", [answer]) if isinstance(answer, dict) else []
    for entry in entries:
        if isinstance(entry, dict) and entry.get("type", "oracle_cards") == "oracle_cards":
            address = entry.get("jsonl_download_uri")
            if isinstance(address, str):
                return urljoin(url, address)
    raise ValueError("the answer has no jsonl_download_uri for oracle_cards")


def _open(url: str, rested: bool = False) -> HTTPResponse:
    if urlsplit(url).scheme not in ("http", "https"):
        raise ValueError("the address must start with https:// or http://")
    try:
        response: HTTPResponse = urlopen(Request(url, headers=_HEADERS), timeout=_TIMEOUT)
    except HTTPError as error:
        error.close()
        if error.code != 429 or rested:
            raise
        print(f"The server asks for a rest; waiting {REST_SECONDS} s.", file=sys.stderr)
        time.sleep(REST_SECONDS)
        return _open(url, rested=True)
    return response


def _save(url: str, path: Path) -> None:
    with (
        _open(url) as response,
        path.open("wb") as file,
        tqdm(desc="Downloading", total=response.length, unit="B", unit_scale=True, leave=False, disable=None) as bar,
    ):
        while chunk := response.read(1 << 16):
            bar.update(file.write(chunk))
        if response.length:
            raise ValueError("the download was cut short")
