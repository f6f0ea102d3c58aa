"""One server on loopback for all of the page's tests."""

import httpx
import pytest

from manalogic.web.server import running


@pytest.fixture(scope="package")
def address():
    with running(seconds=30) as found:
        yield found


@pytest.fixture(scope="package")
def client(address):
    with httpx.Client(base_url=address, trust_env=False, timeout=60) as found:
        yield found
