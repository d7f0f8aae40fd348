"""Whatever dies, each job that was accepted ends with its one right result."""

import base64
import http.client
import itertools
import json
import os
import random
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from samples import ENDLESS, inversion, laborious, pixels
from servers import until


def test_a_frozen_worker_cannot_overwrite_the_result(cluster):
    front, frozen = cluster.front(), cluster.worker()
    queued = front.submit(laborious(80))
    until(lambda: front.job(queued)["state"] == "running", "the job to run")
    frozen.freeze()
    other = cluster.worker()
    finished = front.finished(queued)
    frozen.thaw()
    other.kill()
    job, files, _ = inversion(1)
    front.finished(front.submit(job, files))
    assert front.job(queued) == finished
    assert front.request("GET", f"/v1/jobs/{queued}/result") == (200, pixels((0, 255, 0), 80))
    until(lambda: frozen.total("caustic_jobs_finished_total") == 1, "the later job alone to count")


def test_a_job_that_kills_its_workers_fails(cluster):
    front, worker = cluster.front(), cluster.worker("--max-deliveries", "2")
    crashing = front.submit(ENDLESS)
    while front.job(crashing)["state"] != "failed":
        for process in worker.workers() if worker.total("caustic_workers_ready") == 2 else []:
            os.kill(process, signal.SIGKILL)
        time.sleep(0.1)
    assert "crashed 3 times" in front.job(crashing)["error"]

    deadly = front.submit(ENDLESS)
    for _ in range(2):
        until_busy(worker, 1)
        worker.kill()
        worker.start()
    assert "interrupted 2 times" in front.finished(deadly)["error"]


def until_busy(worker, count):
    """Goes by processor time, which a crowded machine does not change."""

    def ticks(process):
        with open(f"/proc/{process}/stat") as status:
            return int(status.read().split()[13])

    # A process that was killed while idle counts as ready until it is given work, and another then takes its place.
    def busy_count():
        if worker.total("caustic_workers_ready") != 2:
            return 0
        now = {process: ticks(process) for process in worker.workers()}
        return sum(used > when_first_seen.setdefault(process, used) + 10 for process, used in now.items())

    when_first_seen = {}
    until(lambda: busy_count() >= count, "the work to run")


def until_idle(front):
    until(lambda: front.total("caustic_queue_depth") + front.total("caustic_jobs_running") == 0, "an idle queue")


def test_a_worker_that_is_stopped_hands_its_work_back(cluster):
    front, worker = cluster.front("--timeout", "120"), cluster.worker("--grace", "0.1", "--max-deliveries", "1")
    queued = front.submit(laborious(120))
    with ThreadPoolExecutor() as client:
        waiting = client.submit(front.post, "/v1/render", laborious(120), {})
        until_busy(worker, 2)
        worker.process.terminate()
        assert worker.process.wait() == 0
        assert front.job(queued)["state"] == "queued"
        worker.start()
        assert waiting.result() == (200, pixels((0, 255, 0), 120))
    assert front.finished(queued)["state"] == "succeeded"


def test_replicas_agree_after_one_is_killed(cluster, servers):
    """NATS 2.9 would apply one write twice for each that it had refused, so none may be refused without need."""
    nats, _ = servers
    fronts, records = [cluster.front() for _ in range(3)], f"KV_{cluster.name}"
    cluster.worker()
    job, files, _ = inversion(1)
    (queued,) = {json.loads(front.post("/v1/jobs", job, files, Idempotency_Key="same")[1])["id"] for front in fronts}
    fronts[0].finished(queued)
    follower = next(server for server in nats.servers if server is not nats.leader(records))
    follower.kill()
    follower.start()
    nats.wait()

    def revision(index):
        return nats.streams(index).get(records, {}).get("state", {}).get("last_seq")

    # A replica that is ahead passes the others' revision once, as it catches up.
    for _ in range(2):
        until(lambda: fronts[0].post("/v1/jobs", job, files)[0] == 202, "a job to be accepted")
        until_idle(fronts[0])
        until(lambda: revision(0) == revision(1) == revision(2), "the replicas to agree", seconds=30)


def test_a_job_whose_end_the_queue_forgets_keeps_its_result(cluster, servers):
    nats, _ = servers
    front, _ = cluster.front(), cluster.worker()
    job, files, result = inversion(1)
    queued = front.finished(front.submit(job, files, Idempotency_Key="same"))["id"]
    subject = f"$KV.{cluster.name}.{queued}"
    stored = nats.ask(f"$JS.API.STREAM.MSG.GET.KV_{cluster.name}", {"last_by_subj": subject})
    record = json.loads(base64.b64decode(stored["message"]["data"]))
    lease = record.pop("result")["name"].split("-")[1]
    parcel = {"document": json.dumps(job), "parts": {"photo": {"area": "jobs", "name": f"{queued}-removed"}}}
    nats.ask(subject, record | {"state": "running", "finished": None, "lease": lease, "parcel": parcel})
    assert front.job(queued)["state"] == "running"
    assert front.finished(front.submit(job, files, Idempotency_Key="same"))["state"] == "succeeded"
    assert front.request("GET", f"/v1/jobs/{queued}/result") == (200, result)


def test_a_key_can_be_used_again_while_its_removed_job_still_runs(cluster):
    front, worker = cluster.front(CAUSTIC_QUEUE_LEASE="600"), cluster.worker(CAUSTIC_QUEUE_LEASE="600")
    queued = front.submit(ENDLESS, Idempotency_Key="same")
    until_busy(worker, 1)
    worker.freeze()
    for _ in ("cancel", "remove"):
        front.request("DELETE", f"/v1/jobs/{queued}")
    job, files, _ = inversion(1)
    assert front.submit(job, files, Idempotency_Key="same") == queued
    worker.thaw()
    assert front.finished(queued)["state"] == "succeeded"


class Load:
    """Clients that keep sending jobs to any front, and send each again under its key until it is accepted."""

    def __init__(self, fronts):
        self.fronts, self.numbers, self.accepted, self.wrong = fronts, itertools.count(), {}, []
        self.ending = threading.Event()
        self.clients = [threading.Thread(target=self.send, daemon=True) for _ in range(3)]
        for client in self.clients:
            client.start()

    def send(self):
        while not self.ending.wait(0.05):
            number = next(self.numbers)
            job, files, result = inversion(number)
            path, status = "/v1/jobs" if number % 4 else "/v1/render", 503
            while status in (429, 503):
                with suppress(OSError, http.client.HTTPException):
                    status, body = random.choice(self.fronts).post(path, job, files, Idempotency_Key=str(number))
                time.sleep(0.01)
            if status == 202:
                self.accepted[json.loads(body)["id"]] = result
            elif (status, body) != (200, result):
                self.wrong.append((status, body))

    def goes_on(self):
        count = len(self.accepted)
        until(lambda: len(self.accepted) > count + 15, "more jobs to be accepted")

    def end(self):
        self.ending.set()
        for client in self.clients:
            client.join()


def test_no_accepted_job_is_lost_under_load(cluster, servers, request):
    nats, store = servers
    fronts, workers = [cluster.front() for _ in range(2)], [cluster.worker() for _ in range(3)]
    load = Load(fronts)

    def lose(server):
        server.kill()
        load.goes_on()
        server.start()

    def lose_leader(stream):
        lose(nats.leader(stream))
        nats.wait()

    def freeze_worker():
        (worker := random.choice(workers)).freeze()
        time.sleep(3)
        worker.thaw()

    def take_away(name, *all_of_it):
        for server in all_of_it:
            server.kill()
        for front in fronts:
            until(lambda front=front: name in front.request("GET", "/readyz")[1].decode(), f"the {name} to be missed")
            assert front.post("/v1/jobs", {"size": [1, 1]}, {})[0] == 503
        for server in all_of_it:
            server.start()
        for service in fronts + workers:
            service.wait()

    faults = [
        lambda: lose(random.choice(workers)),
        lambda: lose(random.choice(fronts)),
        freeze_worker,
        lambda: lose_leader(f"{cluster.name}-jobs"),
        lambda: take_away("store", store),
        lambda: take_away("queue", *nats.servers),
    ]
    rounds = request.config.getoption("rounds")
    if rounds > 1:
        faults.append(lambda: lose_leader(f"KV_{cluster.name}"))
    for fault in faults * rounds:
        load.goes_on()
        fault()
    load.goes_on()
    load.end()

    assert load.wrong == []
    for queued, result in load.accepted.items():
        assert fronts[0].finished(queued)["error"] is None
        path = f"/v1/jobs/{queued}/result"
        # NATS may still be choosing leaders after its restart.
        until(lambda path=path: fronts[1].request("GET", path)[0] != 503, "the queue to answer")
        assert fronts[1].request("GET", path) == (200, result)
    until_idle(fronts[0])
    print(f"\n{len(load.accepted)} jobs were accepted, through {len(faults) * rounds} faults")
