import Foundation

/// How a program ended, and what it wrote.
struct ProgramResult {
    /// The exit status, or 128 plus the signal that killed it, as shells report.
    let status: Int32
    let output: [UInt8]
    let errors: String

    var text: String { String(decoding: output, as: UTF8.self) }
}

/// Runs a program, found on the `PATH`, to its end. `environment` goes over the tests' own.
func runProgram(
    _ program: String, _ arguments: [String], input: [UInt8] = [], environment: [String: String] = [:],
    in folder: TemporaryFolder? = nil
) throws -> ProgramResult {
    // Unlike pipes, files cannot fill up while nobody reads them.
    let streams = try TemporaryFolder()
    func stream(_ name: String, holding bytes: [UInt8] = []) throws -> FileHandle {
        try streams.write(bytes, to: name)
        return try FileHandle(forUpdating: URL(filePath: streams[name]))
    }
    let handles = try [stream("input", holding: input), stream("output"), stream("errors")]
    defer { for handle in handles { try? handle.close() } }

    let process = Process()
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments = [program] + arguments
    process.environment = ProcessInfo.processInfo.environment.merging(environment) { _, given in given }
    if let folder { process.currentDirectoryURL = URL(filePath: folder.path) }
    (process.standardInput, process.standardOutput, process.standardError) = (handles[0], handles[1], handles[2])

    // `waitUntilExit` polls, which would take longer than most of these programs do.
    let ended = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in ended.signal() }
    try process.run()
    ended.wait()
    return ProgramResult(
        status: process.terminationStatus + (process.terminationReason == .exit ? 0 : 128),
        output: try streams.read("output"), errors: String(decoding: try streams.read("errors"), as: UTF8.self))
}
