import Caustic
import Testing

@Suite struct AnimationRouteTests {
    @Test func aClipIsTrimmedAndALimitNamed() throws {
        let service = try RunningService("--max-frames 10")
        try service.folder.writeCounter(to: "in.mp4", frames: 20)
        func render(_ keys: String) throws -> Answer {
            try service.get(
                "/v1/render", "-F", "clip=@in.mp4", "-F", #"job={"input": "clip", "size": [1, 1], \#(keys)}"#)
        }
        #expect(
            try render(#""time": 1, "duration": 0.2, "output": {"format": "rgba"}"#).body == [
                40, 0, 0, 255, 44, 0, 0, 255,
            ])
        #expect(try render(#""duration": 1, "output": {"format": "webm"}"#).headers["content-type"] == "video/webm")
        #expect(try render(#""output": {"format": "gif"}"#).isProblem(413, "limit of 10 frames"))
        #expect(try render(#""duration": 1"#).isProblem(400, "apng"))
        #expect(
            try service.post("/v1/jobs", #"{"size": [1, 1], "duration": 1, "output": {"format": "gif"}}"#).isProblem(
                413, "10 frames"))
    }

    @Test func aTemplatesVideoComesInRanges() throws {
        let service = try RunningService()
        try service.folder.write("Color.red".utf8, to: "templates/red.swift")
        let path = "/v1/templates/red.mp4?_duration=0.2&_size=16x16"
        let whole = try service.get(path).body
        for (range, part) in [("0-1", 0...1), ("10-", 10...whole.count - 1), ("-4", whole.count - 4...whole.count - 1)]
        {
            let answer = try service.get(path, "--range", range)
            #expect(answer.status == 206 && answer.body == Array(whole[part]))
            #expect(answer.headers["content-range"] == "bytes \(part.lowerBound)-\(part.upperBound)/\(whole.count)")
        }
        #expect(try service.get(path, "--range", "999999-").status == 416)
        #expect(try service.get(path, "--range", "0-1,4-5").body == whole)
    }

    @Test func aJobShowsProgressAndCancellingEndsFFmpeg() throws {
        let service = try RunningService()
        let job = try service.submit(
            #"{"size": [640, 360], "effects": [{"name": "plasma"}], "duration": 300, "output": {"format": "mp4"}}"#)
        try until { try service.get("/v1/jobs/\(job)").json["progress"] != .integer(0) }
        let children = try runProgram("pgrep", ["-P", service.workers.map(String.init).joined(separator: ",")]).text
            .split(separator: "\n")
        try #require(children.count == 1)
        #expect(try service.get("/v1/jobs/\(job)", "-X", "DELETE").json["state"].text == "cancelled")
        try until { try !["S", "R"].contains(runProgram("ps", ["-o", "state=", String(children[0])]).text.prefix(1)) }
    }
}
