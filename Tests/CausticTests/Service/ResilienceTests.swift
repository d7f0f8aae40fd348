import Caustic
import Testing

@Suite(.serialized)
struct ResilienceTests {
    @Test func aJobGoesFromQueuedToItsResultAndExpires() throws {
        let service = try RunningService("--keep 4")
        let broken = try service.submit(#"{"scene": "Txet()"}"#)
        try service.wait(for: broken, toBe: "failed")
        #expect(try service.get("/v1/jobs/\(broken)/result").isProblem(422, "scene:1:1"))
        #expect(try service.get("/v1/jobs/\(broken)", "-X", "DELETE").status == 204)

        let job = try service.submit(SampleJob.small)
        try service.wait(for: job, toBe: "succeeded")
        #expect(try service.get("/v1/jobs/\(job)/result").picture[3, 2] == [1, 0, 0, 1])
        try until { try service.get("/v1/jobs/\(job)").status == 404 && service.metric("stored_bytes") == 0 }
    }

    @Test func queuedJobsCannotStarveARequestAndCanBeCancelled() throws {
        let service = try RunningService("--max-queued 1")
        let running = try service.submit(SampleJob.endless)
        try service.wait(for: running, toBe: "running")
        let queued = try service.submit(SampleJob.small)
        let refused = try service.post("/v1/jobs", SampleJob.small)
        #expect(refused.isProblem(429, "limit of 1 jobs") && refused.headers["retry-after"] != nil)
        #expect(try service.post("/v1/render", SampleJob.small).status == 200)
        #expect(try service.get("/v1/jobs/\(queued)/result").isProblem(409, "queued"))
        #expect(try service.get("/v1/jobs?state=running").json["jobs"].elements.map { $0["id"].text } == [running])

        #expect(try service.get("/v1/jobs/\(running)", "-X", "DELETE").json["state"].text == "cancelled")
        try service.wait(for: queued, toBe: "succeeded")
        try until { try service.metric(#"worker_restarts_total{reason="cancelled"}"#) == 1 }
    }

    @Test func aJobThatKeepsKillingWorkersFails() throws {
        let service = try RunningService()
        let job = try service.submit(SampleJob.endless)
        try until {
            for worker in try service.workers where try service.metric("workers_ready") == 2 { kill(worker, SIGKILL) }
            return try service.get("/v1/jobs/\(job)").json["state"].text == "failed"
        }
        #expect(try service.get("/v1/jobs/\(job)").json["error"].text.contains("crashed 3 times"))
        #expect(try service.post("/v1/render", SampleJob.small).status == 200)
    }

    @Test func aWorkerPastItsMemoryCostsOnlyItsJob() throws {
        let service = try RunningService("--worker-memory 300")
        let greedy =
            #"{"size": [8000, 8000], "effects": [{"source": "void main() { gl_FragColor = v_tex_coord.xyxy; }"}, {"name": "swirl"}]}"#
        #expect(try service.post("/v1/render", greedy).isProblem(422, "300 MB of memory"))
        #expect(try service.post("/v1/render", SampleJob.small).status == 200)
    }

    @Test func jobsOutliveAKillAndWorkersDoNot() throws {
        let first = try RunningService()
        let running = try first.submit(SampleJob.endless)
        let queued = try first.submit(SampleJob.small, "-H", "Idempotency-Key: a")
        try first.wait(for: running, toBe: "running")
        #expect(
            try caustic("serve --listen 0 --data-dir state", in: first.folder).errors.contains("another caustic serve"))
        let workers = try first.workers
        first.stop(with: SIGKILL)
        // One that has ended may not have been reaped, and then has no program.
        try until { workers.allSatisfy { access("/proc/\($0)/exe", F_OK) != 0 } }

        let second = try RunningService("--job-timeout 1", in: first.folder)
        try second.wait(for: queued, toBe: "succeeded")
        #expect(try second.get("/v1/jobs/\(running)").json["error"].text.contains("timed out"))
        #expect(try second.submit(SampleJob.small, "-H", "Idempotency-Key: a") == queued)
    }

    @Test(arguments: [(SampleJob.slow(side: 200), 100, "succeeded"), (SampleJob.endless, 1, "queued")])
    func stoppingGivesRunningJobsTheGracePeriod(json: String, grace: Int, state: String) throws {
        let first = try RunningService("--grace \(grace)")
        let job = try first.submit(json)
        try until { try first.get("/v1/jobs/\(job)").json["state"].text != "queued" }
        #expect(first.stop(with: SIGTERM) == 0)
        #expect(try RunningService("--workers 0", in: first.folder).get("/v1/jobs/\(job)").json["state"].text == state)
    }

    /// A limit on the size of files stands in for a full disk.
    @Test func aFullDiskFailsOnlyTheJobThatMeetsIt() throws {
        let service = try RunningService(prologue: "ulimit -f 2000")
        let large = #"{"size": [1000, 1000], "output": {"format": "rgba"}}"#
        #expect(try service.post("/v1/render", large).isProblem(507, "disk is full"))
        try service.folder.write(Array(repeating: 1, count: 3 << 20), to: "large")
        #expect(try service.get("/v1/assets/a", "-T", "large").isProblem(507, "disk is full"))
        try service.wait(for: service.submit(large), toBe: "failed")
        try service.wait(for: service.submit(SampleJob.small), toBe: "succeeded")
    }
}
