"""A consumer that NATS has lost, or finds no leader for, is made anew with no restart."""

import time

import pytest
from samples import inversion
from servers import until

REPLICAS_MUST_MATCH = 10134


@pytest.fixture
def long_form(request):
    if request.config.getoption("rounds") == 1:
        pytest.skip("it takes a minute, which only the long form has")


def remove_consumer(nats, stream):
    assert nats.ask(f"$JS.API.CONSUMER.DELETE.{stream}.workers")["success"]


def test_requests_go_on_when_their_consumer_is_lost(cluster, servers):
    nats, _ = servers
    front, _ = cluster.front(), cluster.worker()
    remove_consumer(nats, f"{cluster.name}-requests")
    job, files, result = inversion(1)
    assert front.post("/v1/render", job, files) == (200, result)


def test_a_job_outlives_a_consumer_with_no_leader(cluster, servers, long_form):
    nats, _ = servers
    front, stream = cluster.front(), f"{cluster.name}-jobs"
    job, files, result = inversion(1)
    queued = front.submit(job, files)

    # In place of a damaged log: a consumer on a single server, which dies.
    config = {"durable_name": "workers", "ack_policy": "explicit", "num_replicas": 1}
    front.freeze()
    remove_consumer(nats, stream)
    made = nats.ask(f"$JS.API.CONSUMER.DURABLE.CREATE.{stream}.workers", {"stream_name": stream, "config": config})
    if made.get("error", {}).get("err_code") == REPLICAS_MUST_MATCH:
        pytest.skip("from 2.10 on, NATS gives a work queue's consumer all of the stream's replicas")
    home = next(server for server in nats.servers if made["cluster"]["leader"] in server.command)
    home.kill()
    try:
        front.thaw()
        until(lambda: front.request("GET", "/readyz")[0] == 503, "the consumer to be missed")
        until(lambda: front.request("GET", "/readyz")[0] == 200, "the front alone to replace it")
        cluster.worker()
        until(lambda: front.request("GET", f"/v1/jobs/{queued}/result") == (200, result), "the result")
    finally:
        home.start()
        nats.wait()


def test_no_consumer_is_blamed_while_the_streams_have_no_majority(cluster, servers, long_form):
    nats, _ = servers
    worker = cluster.worker()
    try:
        # Whichever server the worker had, it finds the one that is left.
        for server in nats.servers[1:]:
            server.kill()
        time.sleep(60)
    finally:
        for server in nats.servers[1:]:
            server.start()
        nats.wait()
    worker.wait()
    assert "replacing a consumer" not in worker.log.read_text()
