import Foundation

/// The program under test: the one that the variable `CAUSTIC` names, or else the one beside the tests.
let causticPath =
    ProcessInfo.processInfo.environment["CAUSTIC"].map { URL(filePath: $0).path }
    ?? Bundle.main.bundleURL.appending(path: "caustic").path

/// Runs the command with an empty cache of its own. The arguments are separated by spaces.
func caustic(
    _ arguments: String, input: [UInt8] = [], environment: [String: String] = [:], in folder: TemporaryFolder? = nil
) throws -> ProgramResult {
    try withOwnCache(environment) {
        try runProgram(
            causticPath, arguments.split(separator: " ").map(String.init), input: input, environment: $0, in: folder)
    }
}

/// Runs a script in which `caustic` is the program under test, for what needs real pipes, limits or signals.
func shell(_ script: String, in folder: TemporaryFolder) throws -> ProgramResult {
    try withOwnCache(["CAUSTIC": causticPath]) {
        let prologue = #"set -o pipefail; caustic() { "$CAUSTIC" "$@"; }; "#
        return try runProgram("bash", ["-c", prologue + script], environment: $0, in: folder)
    }
}

private func withOwnCache(
    _ environment: [String: String], _ run: ([String: String]) throws -> ProgramResult
) throws -> ProgramResult {
    let cache = try TemporaryFolder()
    defer { extendLifetime(cache) }
    return try run(environment.merging(["XDG_CACHE_HOME": cache.path]) { given, _ in given })
}
