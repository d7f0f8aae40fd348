"""Long runs of the service: many mixed jobs, and many kills."""

import http.client
import itertools
import json
import os
import random
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from measure import ROOT, photograph, print_table
from service import Job, Service

JOBS = 20_000
KILLS = 100


def megabytes(process: int) -> float:
    return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * 4096 / 1e6


def descriptors(process: int) -> int:
    return len(list(Path(f"/proc/{process}/fd").iterdir()))


def disk_megabytes(folder: Path) -> float:
    return int(subprocess.run(["du", "-sk", folder], capture_output=True, check=False).stdout.split()[0]) * 1024 / 1e6


def mixed_job(number: int) -> tuple[Job, bool]:
    """A job that differs from all the others, and whether it is sound."""
    shader = f"void main() {{ gl_FragColor = texture2D(u_texture, v_tex_coord) * sin(v_tex_coord.x * {number}.0); }}"
    water = {"name": "water", "params": {"strength": number % 97 / 97}}
    sound: list[Job] = [
        {"input": "photo", "effects": [{"source": shader}], "output": {"format": "jpeg"}},
        {"input": "photo", "size": [100 + number % 200, None], "effects": [water], "output": {"format": "webp"}},
        {"scene": f'Text("Scene {number} 水 🌊").font(.system(size: {9 + number % 50})).padding().shadow(radius: 2)'},
        {"template": "ArticleCard", "scale": 0.25, "data": {"title": f"Title {number}", "avatar": "photo"}},
        {"input": "photo", "overlay": 'Text("\\(n)").bold().waterEffect()', "data": {"n": number}},
    ]
    if number % 50 == 1:
        return {"scene": 'Text("Hello").font(.custom("font", size: 30))'}, True
    broken: list[Job] = [
        {"input": "photo", "effects": [{"source": shader.replace("*", "* *", 1)}]},
        {"scene": f"Text([{number}][1])"},
    ]
    kind = number % (len(sound) + len(broken))
    return (sound + broken)[kind], kind < len(sound)


def endurance() -> None:
    photo = photograph(size=(320, 180)).read_bytes()
    font = Path("/usr/share/fonts/opentype/inter/Inter-Bold.otf").read_bytes()
    folder = Path("endurance")
    with Service(folder, "--templates", ROOT / "Examples/Scenes", "--keep", "5", "--cache-size", "16") as service:
        service.wait()

        def run(number: int) -> None:
            job, is_sound = mixed_job(number)
            files = {"font": font} if "font" in str(job.get("scene")).split('"') else {"photo": photo}
            if number % 10 == 0:
                status, _ = service.request("GET", f"/v1/templates/Quote.png?_scale=0.25&author={number}")
                is_right = status == 200
            elif number % 2 == 0:
                is_right = service.post("/v1/render", job, files)[0] == (200 if is_sound else 422)
            else:
                finished = service.finished(service.submit(job, files))
                is_right = finished["state"] == ("succeeded" if is_sound else "failed")
            if not is_right:
                sys.exit(f"job {number} ended wrongly: {job}")

        rows = []
        with ThreadPoolExecutor(4) as pool:
            for start in range(0, JOBS, JOBS // 5):
                list(pool.map(run, range(start, start + JOBS // 5)))
                processes = [service.process.pid, *service.workers()]
                memory = [megabytes(processes[0]), max(map(megabytes, processes[1:]))]
                sizes = [*memory, disk_megabytes(folder), disk_megabytes(Path("caustic"))]
                counts = [sum(map(descriptors, processes)), service.total("caustic_worker_restarts_total")]
                rows.append([f"{start + JOBS // 5:,}", *(f"{n:.0f} MB" for n in sizes), *(f"{n:.0f}" for n in counts)])
    heading = ["Jobs", "Daemon", "Largest worker", "Data folder", "Shader cache", "Descriptors", "Workers replaced"]
    print_table("Mixed jobs", heading, rows)


def kills() -> None:
    photo = photograph(size=(640, 360)).read_bytes()
    jobs: list[Job] = [{"input": "photo", "effects": [{"name": "water"}], "time": time} for time in range(8)]
    accepted: dict[str, int] = {}
    numbers = itertools.count()
    is_over = threading.Event()
    chance = random.Random(1)

    with Service(Path("kills"), "--max-queued", "50") as service:
        service.wait()
        expected = [service.post("/v1/render", job, {"photo": photo})[1] for job in jobs]

        def submit() -> None:
            while not is_over.wait(0.01):
                kind = next(numbers) % len(jobs)
                with suppress(OSError, http.client.HTTPException):
                    status, answer = service.post("/v1/jobs", jobs[kind], {"photo": photo})
                    if status == 202:
                        accepted[json.loads(answer)["id"]] = kind

        daemons = 0
        with ThreadPoolExecutor(2) as pool:
            clients = [pool.submit(submit) for _ in range(2)]
            for _ in range(KILLS):
                time.sleep(chance.uniform(0.05, 0.5))
                if chance.random() < 0.5:
                    daemons += 1
                    service.kill()
                    service.start()
                    service.wait()
                else:
                    os.kill(chance.choice(service.workers()), signal.SIGKILL)
            is_over.set()
            for client in clients:
                client.result()

        lost = [job_id for job_id in accepted if service.request("GET", f"/v1/jobs/{job_id}")[0] != 200]
        done = [job_id for job_id in accepted.keys() - lost if service.finished(job_id)["state"] == "succeeded"]
        right = [i for i in done if service.request("GET", f"/v1/jobs/{i}/result")[1] == expected[accepted[i]]]
    counts = [daemons, KILLS - daemons, len(accepted), len(lost), len(accepted) - len(lost) - len(done)]
    heading = ["Daemons killed", "Workers killed", "Jobs accepted", "Lost", "Failed", "Torn"]
    print_table("Kills under load", heading, [[f"{count:,}" for count in [*counts, len(done) - len(right)]]])
    if len(right) != len(accepted):
        sys.exit("not every accepted job has its picture")
