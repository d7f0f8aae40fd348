import Caustic
import Foundation
import Testing

/// `caustic serve` on a port of its own, with its data in `state` and its templates in `templates`. It is killed with
/// this value.
final class RunningService {
    let folder: TemporaryFolder
    private(set) var url = ""
    private let process = Process()
    private let ended = DispatchSemaphore(value: 0)

    var id: pid_t { process.processIdentifier }
    var log: [JSON] {
        get throws {
            try String(decoding: folder.read("log"), as: UTF8.self).split(separator: "\n").map {
                try JSON(parsing: String($0))
            }
        }
    }
    var workers: [pid_t] {
        get throws { try runProgram("pgrep", ["-P", "\(id)"]).text.split(separator: "\n").compactMap { pid_t($0) } }
    }

    /// `prologue` is shell code that runs first.
    init(
        _ options: String = "", environment: [String: String] = [:], in folder: TemporaryFolder? = nil,
        prologue: String = ""
    ) throws {
        self.folder = try folder ?? TemporaryFolder()
        try self.folder.write([], to: "log")
        try self.folder.write([], to: "templates/.keep")
        let command =
            "exec '\(causticPath)' serve --listen 0 --data-dir state --templates templates --workers 1 \(options) 2>log"
        (process.executableURL, process.arguments) = (URL(filePath: "/bin/bash"), ["-c", prologue + "\n" + command])
        process.currentDirectoryURL = URL(filePath: self.folder.path)
        process.environment = ProcessInfo.processInfo.environment.merging(environment) { $1 }.merging([
            "XDG_CACHE_HOME": self.folder["cache"]
        ]) { $1 }
        process.terminationHandler = { [ended] _ in ended.signal() }
        try process.run()
        try until { (try? log)?.isEmpty == false }
        url = try log[0]["url"].text
        try until { try get("/readyz").status == 200 }
    }

    deinit { if process.isRunning { kill(id, SIGKILL) } }

    /// Its exit status.
    @discardableResult
    func stop(with signal: Int32) -> Int32 {
        kill(id, signal)
        ended.wait()
        return process.terminationStatus
    }

    /// The options are curl's.
    func get(_ path: String, _ options: String...) throws -> Answer { try curl(path, options) }
    func post(_ path: String, _ json: String, _ options: String...) throws -> Answer {
        try curl(path, ["--json", "@-"] + options, input: json)
    }
    func submit(_ json: String, _ options: String...) throws -> String {
        try curl("/v1/jobs", ["--json", json] + options).json["id"].text
    }

    func wait(for job: String, toBe state: String) throws {
        try until { try get("/v1/jobs/\(job)").json["state"].text == state }
    }

    /// The sum of the samples whose lines start so.
    func metric(_ start: String) throws -> Double {
        try get("/metrics").text.split(separator: "\n").filter { $0.hasPrefix("caustic_" + start) }.compactMap {
            $0.split(separator: " ").last.flatMap { Double($0) }
        }.reduce(0, +)
    }

    private func curl(_ path: String, _ options: [String], input: String = "") throws -> Answer {
        let fixed = [
            "--silent", "--globoff", "--path-as-is", "--noproxy", "*", "--max-time", "120", "--dump-header",
            "/dev/stderr",
        ]
        return Answer(try runProgram("curl", fixed + options + [url + path], input: Array(input.utf8), in: folder))
    }
}

struct Answer {
    let status: Int
    /// By their names in lower case.
    let headers: [String: String]
    let body: [UInt8]

    var text: String { String(decoding: body, as: UTF8.self) }
    var json: JSON { (try? JSON(parsing: text)) ?? .null }
    var picture: Bitmap { get throws { try Bitmap(decoding: body) } }

    fileprivate init(_ result: ProgramResult) {
        let lines = result.errors.components(separatedBy: "\r\n")
        status = lines.last { $0.hasPrefix("HTTP/") }.flatMap { Int($0.split(separator: " ")[1]) } ?? 0
        let fields = lines.map { $0.split(separator: ": ", maxSplits: 1) }.filter { $0.count == 2 }
        (headers, body) = (Dictionary(fields.map { ($0[0].lowercased(), String($0[1])) }) { $1 }, result.output)
    }

    func isProblem(_ status: Int, _ cause: String) -> Bool {
        self.status == status && headers["content-type"] == "application/problem+json"
            && json["detail"].text.contains(cause)
    }
}

extension Answer: CustomTestStringConvertible {
    var testDescription: String { "\(status) \(text.prefix(300))" }
}

extension JSON {
    subscript(key: String) -> JSON { if case .object(let members) = self { members[key] ?? .null } else { .null } }
    var text: String { if case .string(let text) = self { text } else { "" } }
    var elements: [JSON] { if case .array(let elements) = self { elements } else { [] } }
}

func until(sourceLocation: SourceLocation = #_sourceLocation, _ condition: () throws -> Bool) throws {
    let deadline = Deadline(seconds: 120)
    while try !condition() {
        try #require(deadline.secondsLeft != 0, "it never came to pass", sourceLocation: sourceLocation)
        usleep(20_000)
    }
}

enum SampleJob {
    static let small = #"{"scene": "Color(red: 1, green: 0, blue: 0).frame(width: 4, height: 3)"}"#
    /// It would take many minutes.
    static let endless = slow(side: 4096)

    static func slow(side: Int) -> String {
        let source =
            "void main() { float x = v_tex_coord.x * v_tex_coord.y; for (int i = 0; i < 60000; i++) x = sin(x + float(i)); gl_FragColor = vec4(x); }"
        return #"{"size": [\#(side), \#(side)], "effects": [{"source": "\#(source)"}]}"#
    }
}
