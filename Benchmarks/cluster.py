"""A cluster on loopback: three NATS servers, a store, a front and workers, all on this machine's cores."""

import os
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path

from measure import milliseconds, print_table
from servers import BUCKET, NATS, SeaweedFS, Server
from service import Job, Service

TRIVIAL: Job = {"size": [16, 16], "background": "red"}
REAL: Job = {"size": [1280, 720], "effects": [{"name": "caustics"}], "output": {"format": "jpeg"}}
CLIENTS = 4


def processor_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def render(service: Service) -> None:
    if service.post("/v1/render", TRIVIAL, {})[0] != 200:
        sys.exit("a render has failed")


def queue_and_fetch(service: Service) -> None:
    job_id = service.submit(TRIVIAL)
    service.finished(job_id, pause=0.001)
    if service.request("GET", f"/v1/jobs/{job_id}/result")[0] != 200:
        sys.exit("a job has failed")


def median_seconds(work: Callable[[Service], None], service: Service) -> float:
    def once() -> float:
        start = time.perf_counter()
        work(service)
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(300))


def jobs_a_second(front: Service, job: Job, count: int) -> float:
    """The records say when the last job ended. Asking often would take the workers' cores."""
    start = time.time()
    with ThreadPoolExecutor(CLIENTS) as clients:
        ids = list(clients.map(lambda _: front.submit(job), range(count)))
    records = [front.finished(job_id, pause=0.5) for job_id in reversed(ids)]
    if any(record["state"] != "succeeded" for record in records):
        sys.exit("a job has failed")
    return count / (max(datetime.fromisoformat(record["finished"]).timestamp() for record in records) - start)


class Cluster:
    def __init__(self, stack: ExitStack) -> None:
        self.folder = Path("cluster").resolve()
        self.folder.mkdir()
        self.nats = stack.enter_context(NATS(self.folder))
        self.store = stack.enter_context(SeaweedFS(self.folder, Path(os.environ["WEED"])))
        self.nats.wait()
        self.store.wait()
        self.variables = {"CAUSTIC_QUEUE": self.nats.url, "CAUSTIC_STORE": f"s3://{BUCKET}", **self.store.variables}
        self.front = stack.enter_context(Service(self.folder / "front", "--workers", "0", environment=self.variables))
        self.front.wait()

    @contextmanager
    def workers(self, count: int) -> Iterator[list[Service]]:
        """Each has one core, and so one thread."""
        with ExitStack() as stack:
            launchers = [["taskset", "-c", str(core)] for core in sorted(os.sched_getaffinity(0))[:count]]
            place, variables = self.folder / "worker", self.variables
            yield [
                stack.enter_context(Service(place, role="worker", environment=variables, launcher=launcher)).wait()
                for launcher in launchers
            ]

    def costs(self, workers: list[Service], count: int) -> list[str]:
        """The rate of trivial jobs, and the processor time that each part spends on one."""
        parts: list[list[Server]] = [[self.front], [*workers], self.nats.servers, [self.store]]

        def spent() -> list[float]:
            return [sum(processor_seconds(server.process.pid) for server in part) for part in parts]

        before = spent()
        rate = jobs_a_second(self.front, TRIVIAL, count)
        return [
            f"{rate:.0f}",
            *(milliseconds((end - start) / count) for start, end in zip(before, spent(), strict=True)),
        ]

    def first_list(self) -> list[str]:
        with Service(self.folder / "fresh", "--workers", "0", environment=self.variables) as front:
            start = time.perf_counter()
            front.wait().request("GET", "/v1/jobs")
            return [milliseconds(time.perf_counter() - start)]


def cluster() -> None:
    with ExitStack() as stack:
        alone, many = stack.enter_context(Service(Path("alone"))).wait(), Cluster(stack)
        with many.workers(2) as workers:
            base = median_seconds(render, alone)
            ways = {
                "Waited for, in a cluster": (render, many.front),
                "Queued, on one machine": (queue_and_fetch, alone),
                "Queued, in a cluster": (queue_and_fetch, many.front),
            }
            times = {"Waited for, on one machine": base} | {name: median_seconds(*way) for name, way in ways.items()}
            rows = [[name, milliseconds(seconds), milliseconds(seconds - base)] for name, seconds in times.items()]
            print_table("One trivial job", ["Way", "Median", "Added"], rows)
            heading = ["Jobs a second", "Front", "Worker's daemon", "Three NATS servers", "Store"]
            print_table("Trivial jobs, and processor time for each", heading, [many.costs(workers, 3000)])
        print_table("Reading 3,300 records", ["A new front's first list"], [many.first_list()])

        rates: dict[int, list[float]] = {1: [], 2: []}
        for count in [1, 2] * 3:
            with many.workers(count):
                rates[count].append(jobs_a_second(many.front, REAL, 40 * count))
        one, two = (statistics.median(rates[count]) for count in rates)
        row = [f"{one:.1f}", f"{two:.1f}", f"{two / one:.2f}"]
        print_table("Real jobs a second", ["One worker", "Two workers", "Ratio"], [row])
