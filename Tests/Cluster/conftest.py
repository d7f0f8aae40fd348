"""Three NATS servers and a store for all tests, and for each a cluster of its own name in them."""

import uuid
from contextlib import ExitStack

import pytest
from servers import BUCKET, NATS, start_store
from service import Service


def pytest_addoption(parser):
    parser.addoption("--rounds", type=int, default=1, help="how often the chaos test commits each of its faults")


class Cluster:
    def __init__(self, folder, queue, store, stack):
        self.folder, self.stack, self.name = folder, stack, uuid.uuid4().hex[:12]
        self.environment = {
            "CAUSTIC_QUEUE": f"{queue}/{self.name}",
            "CAUSTIC_STORE": f"s3://{BUCKET}/{self.name}",
            "CAUSTIC_QUEUE_LEASE": "2",
            "XDG_CACHE_HOME": str(folder.parent / "cache"),
            **store.variables,
        }

    def start(self, role, *options, **variables):
        folder = self.folder / f"{role}-{uuid.uuid4().hex[:6]}"
        service = Service(folder, *options, role=role, environment={**self.environment, **variables})
        return self.stack.enter_context(service)

    def front(self, *options, **variables):
        return self.start("serve", "--workers", "0", *options, **variables).wait()

    def worker(self, *options, **variables):
        return self.start("worker", "--workers", "1", *options, **variables).wait()


@pytest.fixture(scope="session")
def servers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("servers")
    with NATS(folder) as nats, start_store(folder) as store:
        nats.wait()
        store.wait()
        yield nats, store


@pytest.fixture
def cluster(servers, tmp_path):
    nats, store = servers
    with ExitStack() as stack:
        yield Cluster(tmp_path, nats.url, store, stack)
