"""A client cannot tell a cluster from one machine."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

from samples import ENDLESS, RAW, inversion, pixels, png
from servers import until


def test_any_front_answers_for_any_job(cluster):
    first, second = cluster.front(), cluster.front()
    job, files, result = inversion(1)
    queued = first.submit(job, files, Idempotency_Key="a")
    assert second.submit(job, files, Idempotency_Key="a") == queued
    cancelled = second.submit(job, files)
    assert first.total("caustic_queue_depth") == 2
    assert first.request("DELETE", f"/v1/jobs/{cancelled}")[0] == 200
    assert (second.job(cancelled)["state"], second.total("caustic_queue_depth")) == ("cancelled", 1)
    assert first.workers() == []

    worker = cluster.worker()
    assert second.finished(queued)["state"] == "succeeded"
    assert second.request("GET", f"/v1/jobs/{queued}/result") == (200, result)
    assert [job["id"] for job in json.loads(first.request("GET", "/v1/jobs")[1])["jobs"]] == [cancelled, queued]
    assert second.request("DELETE", f"/v1/jobs/{queued}")[0] == 204
    assert first.request("GET", f"/v1/jobs/{queued}")[0] == 404

    film = first.submit(
        {"size": [640, 360], "effects": [{"name": "plasma"}], "duration": 1000, "output": {"format": "gif"}}
    )
    until(lambda: second.job(film)["state"] == "running", "the job to run")
    second.request("DELETE", f"/v1/jobs/{film}")
    until(lambda: worker.total('caustic_worker_restarts_total{reason="cancelled"}') == 1, "the job to stop")
    assert worker.request("POST", "/v1/render")[0] == 404


def test_a_job_keeps_the_asset_that_another_front_replaces(cluster):
    first, second = cluster.front(), cluster.front()
    job = {"size": [1, 1], "effects": [{"file": "colour.glsl"}], "output": {"format": "rgba"}}
    queued = []
    for colour in (b"1, 0, 0, 1", b"0, 0, 1, 1"):
        second.request("PUT", "/v1/assets/colour.glsl", b"void main() { gl_FragColor = vec4(%s); }" % colour)
        queued.append(first.submit(job))
    assert second.request("DELETE", "/v1/assets/colour.glsl")[0] == 204

    cluster.worker()
    assert [first.finished(job_id)["state"] for job_id in queued] == ["succeeded"] * 2
    results = [first.request("GET", f"/v1/jobs/{job_id}/result")[1] for job_id in queued]
    assert results == [bytes([255, 0, 0, 255]), bytes([0, 0, 255, 255])]


def test_requests_that_wait_pass_the_jobs_and_keep_the_fronts_limits(cluster):
    front = cluster.front("--timeout", "1", "--job-timeout", "3", "--max-pixels", "20000000")
    job, files, result = inversion(2)
    assert front.post("/v1/render", job, files)[0] == 429
    cluster.worker()
    endless = front.submit(ENDLESS)
    with ThreadPoolExecutor(4) as clients:
        assert set(clients.map(lambda _: front.post("/v1/render", job, files), range(12))) == {(200, result)}
    assert b"scene:1:1" in front.post("/v1/render", {"scene": "Txet()"}, {})[1]
    assert front.post("/v1/render", {"scene": "Color.red", "size": [5000, 5000]}, {})[0] == 413
    assert b"limit of 1 s" in front.post("/v1/render", ENDLESS, {})[1]
    assert "limit of 3 s" in front.finished(endless)["error"]


def test_large_files_come_back_whole_and_by_range(cluster):
    front = cluster.front()
    cluster.worker()
    job = {
        "input": "photo",
        "output": RAW,
        "data": None,
        "effects": [{"source": "void main() { gl_FragColor = texture2D(u_texture, v_tex_coord); }" + " " * 40_000}],
    }
    files, result = {"photo": png((1, 2, 3), 1500)}, pixels((1, 2, 3), 1500)
    assert front.post("/v1/render", job, files) == (200, result)
    assert front.finished(queued := front.submit(job, files))["state"] == "succeeded"
    assert front.request("GET", f"/v1/jobs/{queued}/result", Range="bytes=5000001-") == (206, result[5_000_001:])
    noise = os.urandom(9_000_000)
    assert front.request("PUT", "/v1/assets/noise", noise)[0] == 201
    assert front.request("GET", "/v1/assets/noise") == (200, noise)


def test_workers_see_each_change_to_templates_and_assets_at_once(cluster):
    templates = cluster.folder / "templates"
    (templates / "art").mkdir(parents=True)
    (templates / "card.swift").write_text('VStack(spacing: 0) { Image("art/top"); Image("lögo +1") }')
    first, second = cluster.front("--templates", templates), cluster.front("--templates", templates)
    cluster.worker()
    for shade in (10, 20, 30):
        top, logo = (shade, 0, 0), (0, shade, 0)
        (templates / "art/top.png").write_bytes(png(top))
        first.request("PUT", f"/v1/assets/{quote('lögo +1.png')}", png(logo))
        assert second.request("GET", "/v1/templates/card.rgba") == (200, pixels(top) + pixels(logo))
        first.request("PUT", f"/v1/assets/{quote('lögo +1.png')}", png(top))
        assert second.request("GET", "/v1/templates/card.rgba") == (200, pixels(top) * 2)
    first.finished(queued := second.submit({"template": "card", "output": RAW}))
    assert first.request("GET", f"/v1/jobs/{queued}/result") == (200, pixels(top) * 2)


def test_workers_of_both_back_ends_share_the_work(cluster):
    front = cluster.front("--keep", "3")
    workers = [cluster.worker(), cluster.worker("--backend", "vulkan")]
    samples = [inversion(number) for number in range(20)]
    for job, files, result in samples:
        front.finished(queued := front.submit(job, files))
        assert front.request("GET", f"/v1/jobs/{queued}/result") == (200, result)
    assert all(worker.total("caustic_jobs_finished_total") > 0 for worker in workers)
    until(lambda: json.loads(front.request("GET", "/v1/jobs")[1])["jobs"] == [], "the jobs to expire")


def test_a_key_that_comes_to_two_fronts_at_once_is_queued_once(cluster):
    fronts = [cluster.front(), cluster.front()] * 2
    job = {"size": [8, 8], "output": RAW}
    with ThreadPoolExecutor(4) as clients:
        for key in map(str, range(40)):
            assert len(set(clients.map(lambda front, key=key: front.submit(job, Idempotency_Key=key), fronts))) == 1
    assert fronts[0].total("caustic_queue_depth") == 40


def test_a_worker_that_cannot_reach_the_files_leaves_the_work_to_others(cluster):
    front = cluster.front()
    faults = {"keep their files": {"CAUSTIC_STORE": "s3://pictures/typo"}, "Signature": {"AWS_SECRET_ACCESS_KEY": "x"}}
    for cause, variables in faults.items():
        worker = cluster.start("worker", "--workers", "1", **variables)
        until(lambda worker=worker, cause=cause: cause.encode() in worker.request("GET", "/readyz")[1], cause)
    cluster.worker()
    for number in range(10):
        job, files, result = inversion(number)
        assert front.post("/v1/render", job, files) == (200, result)
        queued = front.finished(front.submit(job, files))["id"]
        assert front.request("GET", f"/v1/jobs/{queued}/result") == (200, result)


def test_another_queue_does_not_sweep_the_store(cluster):
    first = cluster.front()
    first.submit(*inversion(1)[:2])
    other = cluster.front(CAUSTIC_QUEUE=cluster.environment["CAUSTIC_QUEUE"] + "x")
    until(lambda: "has served another queue" in other.log.read_text(), "the warning")
    assert "another queue" not in first.log.read_text()
