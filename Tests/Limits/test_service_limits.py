"""The service's limits of size, at their defaults. Those of time and of counts are tried with its other failures."""

import json
import socket
from contextlib import ExitStack

import pytest
from servers import HOST, until
from service import Service

MEGABYTE = 1 << 20
SMALL = {"size": [1, 1]}


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    launcher = ["prlimit", f"--data={4 << 30}", "--nofile=8192"]
    with Service(tmp_path_factory.mktemp("limits") / "data", "--workers", "0", launcher=launcher) as service:
        yield service.wait()


def document(service, text):
    return service.request("POST", "/v1/render", text.encode(), Content_Type="application/json")


def job(service, files=(), **keys):
    return service.post("/v1/render", SMALL | keys, dict.fromkeys(files, b"x"))


def upload(service, size):
    """The refusal comes before the body."""
    body = bytes(size) if size <= 256 * MEGABYTE else None
    return service.request("PUT", "/v1/assets/large", body, Content_Length=str(size))


# What is sent with a number, the largest number that is served, and the status for the next.
CASES = {
    "JSON": (lambda service, n: document(service, json.dumps(SMALL).ljust(n)), 16 * MEGABYTE, 413),
    "brackets": (
        lambda service, n: job(service, overlay="Text(a.count.description)", data={"a": [[]] * (n - 4)}),
        100_000,
        413,
    ),
    "files": (lambda service, n: job(service, files=map(str, range(n))), 100, 413),
    "effects": (lambda service, n: job(service, effects=[{"name": "water"}] * n), 32, 413),
    "pixels": (lambda service, n: job(service, size=[8192, n], output={"format": "jpeg"}), 8192, 413),
    "frames": (lambda service, n: job(service, duration=n / 8, fps=8, output={"format": "rgba"}), 36_000, 413),
    "part's name": (lambda service, n: job(service, files=["a" * n]), 200, 400),
    "asset's name": (lambda service, n: service.request("PUT", "/v1/assets/" + "a" * n, b"x"), 200, 400),
    "body": (upload, 256 * MEGABYTE, 413),
}


@pytest.mark.parametrize("name", CASES)
def test_the_limit_is_served_and_no_more(name, service):
    send, limit, refusal = CASES[name]
    status, body = send(service, limit)
    assert status < 300, body
    assert send(service, limit + 1)[0] == refusal


def test_long_headers_are_refused(service):
    assert service.request("GET", "/healthz", Padding="a" * 120_000)[0] == 200
    assert service.request("GET", "/healthz", Padding="a" * (128 << 10))[0] == 431
    assert service.request("GET", "/healthz?" + "a" * (128 << 10))[0] == 414


def test_the_service_outlasts_too_many_connections(service):
    with ExitStack() as stack:
        for _ in range(2100):
            stack.enter_context(socket.create_connection((HOST, service.port)))
    until(lambda: service.request("GET", "/healthz")[0] == 200, "the service to answer")
