import CausticSupport
import Foundation

/// Why a worker cannot go on.
enum WorkerLoss: Error {
    case crash(String)
    case timeout, memory, cancelled
    /// It holds too much memory between jobs.
    case growth
    /// The files that it asked for could not be had.
    case missingFiles(any Error)

    var reason: String {
        switch self {
        case .crash: "crash"
        case .missingFiles: "files"
        default: "\(self)"
        }
    }
}

/// The daemon's side of one worker. It serves one thread.
final class WorkerProcess {
    private static let secondsBetweenChecks = 0.02
    /// Finding the worker's own children, which are ffmpeg, takes longer.
    private static let secondsBetweenCensuses = 0.2
    private static let secondsToStart = 120.0
    private static let largestGrowth = 768 << 20
    private static let secretPrefixes = ["CAUSTIC_", "AWS_", "NATS_", "CREDENTIALS_"]

    private let child: ChildProcess
    private let channel: Channel
    private let scratch: Scratch
    /// It goes with the worker, and with it any file that was half written.
    private let folder: String
    private let memoryLimit: Int
    private var freshSize = 0
    private(set) var device: WorkerDevice?

    var id: Int { Int(child.id) }
    private var output: String { folder + "/result" }

    /// Returns once the worker has drawn a picture.
    init(_ settings: ServiceSettings, number: Int, scratch: Scratch) throws {
        (self.scratch, folder, memoryLimit) = (scratch, scratch.newPath(), settings.workerMemory)
        var environment = ProcessInfo.processInfo.environment.filter { name, _ in
            !Self.secretPrefixes.contains(where: name.hasPrefix)
        }
        (environment["TMPDIR"], environment["SWIFT_BACKTRACE"]) = (folder, "enable=no")
        let (own, childs) = try Descriptor.socketPair()
        // Not the program's path, where an upgrade may have put another version.
        child = try ChildProcess(
            "/proc/self/exe", arguments: ["caustic", Worker.command], environment: environment, input: childs
        ) {
            Log.warning("a worker printed", ["text": .string(String(decoding: $0, as: UTF8.self))])
        }
        channel = Channel(socket: own)
        // A worker that freezes in the middle of a message must not hold the daemon.
        for option in [SO_RCVTIMEO, SO_SNDTIMEO] {
            try channel.socket.setSocketOption(option, to: timeval(tv_sec: 10, tv_usec: 0))
        }
        let setup = WorkerSetup(
            backend: settings.backend.kind, device: settings.backend.device, number: number, output: output)
        let trial = try converse(
            from: setup, by: Deadline(seconds: Self.secondsToStart), isCancelled: { false },
            shelf: { _ in [:] as [String: LocalFile] })
        device = trial.device
        freshSize = child.residentBytes
    }

    deinit {
        _ = child.end()
        try? FileManager.default.removeItem(atPath: folder)
    }

    /// Throws if the worker should be replaced before its next job.
    func checkIdle() throws(WorkerLoss) {
        if (try? channel.socket.wait(for: POLLIN, seconds: 0)) != false { throw .crash("\(child.end())") }
        if child.residentBytes - freshSize > min((memoryLimit - freshSize) / 2, Self.largestGrowth) { throw .growth }
    }

    /// After a `WorkerLoss` the worker is of no more use. Any other error is the job's own.
    func run(
        _ assignment: Assignment, isCancelled: () -> Bool, progressed: (Double) -> Void,
        shelf: (ShelfName) -> any FileCollection
    ) throws -> Rendered {
        try OutputFile.makeFolder(folder)
        var usedAssets = false
        let report = try converse(
            from: assignment, by: Deadline(seconds: assignment.limits.seconds), isCancelled: isCancelled,
            progressed: progressed
        ) { name in
            usedAssets = usedAssets || name == .assets
            return shelf(name)
        }
        let file = scratch.newFile()
        guard rename(output, file.path) == 0 else { throw CausticError.system("cannot take the result", at: output) }
        return Rendered(file: file, report: report, usedAssets: usedAssets)
    }

    private func converse(
        from opening: some Encodable, by deadline: Deadline, isCancelled: () -> Bool,
        progressed: (Double) -> Void = { _ in },
        shelf: (ShelfName) -> any FileCollection
    ) throws -> WorkReport {
        let censuses = Throttle(seconds: Self.secondsBetweenCensuses, isDueAtOnce: false)
        var lent: [LocalFile] = []
        defer { extendLifetime(lent) }
        func answer(_ look: () throws -> [String]) throws {
            try channel.send(Result(catching: look).mapError(WorkerLoss.missingFiles).get())
        }
        do {
            try channel.send(opening)
            while true {
                if isCancelled() { throw WorkerLoss.cancelled }
                if deadline.secondsLeft == 0 { throw WorkerLoss.timeout }
                if child.residentBytes > memoryLimit { throw WorkerLoss.memory }
                if censuses.admits(), child.residentBytesWithChildren > memoryLimit { throw WorkerLoss.memory }
                guard try channel.socket.wait(for: POLLIN, seconds: Self.secondsBetweenChecks) else { continue }
                switch try channel.receive(WorkerMessage.self) {
                case .progressed(let share): progressed(share)
                case .succeeded(let report): return report
                case .failed(let kind, let message): throw Problem(rendering: CausticError(kind, message))
                case .wantsNames(let name, let folder): try answer { try shelf(name).listing().names(in: folder) }
                case .wantsPaths(let name): try answer { Array(try shelf(name).listing().names) }
                case .wantsFingerprint(let name): try answer { [try shelf(name).listing().fingerprint] }
                case .wantsFile(let name, let file):
                    try answer {
                        let found = [try shelf(name).file(named: file)].compactMap(\.self)
                        lent += found
                        return found.map(\.path)
                    }
                }
            }
        } catch is Channel.Broken {
            throw WorkerLoss.crash("\(child.end())")
        }
    }
}
