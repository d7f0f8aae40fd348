"""A consumer that NATS has lost, or finds no leader for, is made anew with no restart."""

import pytest
from samples import inversion
from servers import until


def remove_consumer(nats, stream):
    assert nats.ask(f"$JS.API.CONSUMER.DELETE.{stream}.workers")["success"]


def test_requests_go_on_when_their_consumer_is_lost(cluster, servers):
    nats, _ = servers
    front, _ = cluster.front(), cluster.worker()
    remove_consumer(nats, f"{cluster.name}-requests")
    job, files, result = inversion(1)
    assert front.post("/v1/render", job, files) == (200, result)


def test_a_job_outlives_a_consumer_with_no_leader(cluster, servers, request):
    if request.config.getoption("rounds") == 1:
        pytest.skip("it takes a minute, which only the long form has")
    nats, _ = servers
    front, stream = cluster.front(), f"{cluster.name}-jobs"
    job, files, result = inversion(1)
    queued = front.submit(job, files)

    # In place of a damaged log: a consumer on a single server, which dies.
    config = {"durable_name": "workers", "ack_policy": "explicit", "num_replicas": 1}
    front.freeze()
    remove_consumer(nats, stream)
    made = nats.ask(f"$JS.API.CONSUMER.DURABLE.CREATE.{stream}.workers", {"stream_name": stream, "config": config})
    home = next(server for server in nats.servers if made["cluster"]["leader"] in server.command)
    home.kill()
    try:
        front.thaw()
        worker = cluster.start("worker", "--workers", "1")
        until(lambda: "replacing a consumer" in worker.log.read_text() + front.log.read_text(), "the repair")
    finally:
        home.start()
        nats.wait()
    until(lambda: front.request("GET", f"/v1/jobs/{queued}/result") == (200, result), "the result")
