import Caustic
import Testing

@Suite(.serialized)
struct AcceptedJobTests {
    @Test func aJobRunsWithItsOwnAssetsAndTemplateAfterARestart() throws {
        let first = try RunningService("--workers 0")
        let folder = first.folder
        func store(_ colour: SIMD4<Double>) throws {
            try folder.write(Bitmap.flat(colour).encoded(as: .png), to: "logo.png")
            try #require(first.get("/v1/assets/logo.png", "-T", "logo.png").status < 300)
        }
        try store([1, 0, 0, 1])
        try folder.write(#"Image("logo")"#.utf8, to: "templates/a.swift")
        let job = try first.submit(#"{"template": "a"}"#)
        try store([0, 0, 1, 1])
        try folder.write("Color.green".utf8, to: "templates/a.swift")
        first.stop(with: SIGKILL)

        let second = try RunningService(in: folder)
        try second.wait(for: job, toBe: "succeeded")
        #expect(try second.get("/v1/jobs/\(job)/result").picture.isFlat([1, 0, 0, 1]))
        #expect(try second.post("/v1/render", #"{"input": "logo.png"}"#).picture.isFlat([0, 0, 1, 1]))
    }

    @Test func onlyTheVersionsThatJobsNeedAreKept() throws {
        let service = try RunningService("--workers 0 --max-disk 1")
        try service.folder.write([UInt8](repeating: 1, count: 200_000), to: "a.bin")
        _ = try service.submit(#"{"size": [2, 2]}"#)
        for _ in 0..<8 { #expect(try service.get("/v1/assets/a.bin", "-T", "a.bin").status < 300) }
    }

    @Test func aRepeatMayOrderItsKeysOtherwiseButNotChangeThem() throws {
        let service = try RunningService()
        let key = "Idempotency-Key: a"
        let job = try service.submit(#"{"size": [2, 2], "time": 1}"#, "-H", key)
        #expect(try service.submit(#"{ "time":1,"size":[2,2] }"#, "-H", key) == job)
        #expect(try service.post("/v1/jobs", #"{"size": [2, 2], "time": 2}"#, "-H", key).isProblem(422, job))
    }

    @Test func aMisspeltKeyIsRefusedFromAJobAndAURL() throws {
        let service = try RunningService()
        try service.folder.write("var title = \"Title\"\nText(title)".utf8, to: "templates/a.swift")
        #expect(try service.get("/v1/templates/a.png?titel=a").isProblem(422, "'titel'"))
        #expect(try service.post("/v1/render", #"{"template": "a", "data": {"a": 1}}"#).isProblem(422, "title"))
        #expect(
            try service.get("/v1/templates/a.png?Title=a&utm_source=b").body
                == service.get("/v1/templates/a.png?title=a").body)
    }

    @Test func theDeviceAndTheReasonForItAreLoggedAndExported() throws {
        let service = try RunningService(environment: ["VK_ICD_FILENAMES": "/none", "VK_DRIVER_FILES": "/none"])
        try until { try service.metric(#"device_workers{backend="cpu""#) == 2 }
        let entries = try service.log.filter { $0["event"].text == "device" }
        #expect(entries.count == 1 && entries[0]["device"].text == Backends.cpu.name && entries[0]["fallback"] != .null)
    }
}
