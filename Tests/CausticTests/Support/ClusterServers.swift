import Caustic
import Foundation
import Testing

@testable import CausticService

/// Three NATS servers and an S3 store, started when first needed. They end with the tests' process.
enum ClusterServers {
    private static let started = Result {
        let (process, input, output) = (Process(), Pipe(), Pipe())
        process.executableURL = URL(filePath: "/usr/bin/python3")
        process.arguments = ["-B", projectFolder.appending(path: "Scripts/servers.py").path]
        (process.standardInput, process.standardOutput) = (input, output)
        _ = fcntl(input.fileHandleForWriting.fileDescriptor, F_SETFD, FD_CLOEXEC)
        try process.run()
        return (try JSONDecoder().decode([String: String].self, from: output.fileHandleForReading.availableData), input)
    }

    /// Each call gives another cluster's.
    static func jetStream() throws -> JetStream {
        let url = try started.get().0["queue", default: ""]
        return try JetStream(NATSAddress(parsing: "\(url)/\(String.randomIdentifier())"), NATSSettings())
    }

    static func storeSettings() throws -> S3Settings {
        let variables = try started.get().0
        return try S3Settings(
            parsing: "\(variables["store", default: ""])/\(String.randomIdentifier())", environment: variables)
    }
}

/// Where a service keeps its jobs and their files. The contract suites run on both.
enum Deployment: CaseIterable {
    case oneMachine, cluster

    func queue(in folder: TemporaryFolder) throws -> any JobQueue {
        guard self == .cluster else {
            return try SQLiteQueue(path: folder["queue"], reserve: DiskReserve(in: folder.path))
        }
        let queue = try NATSQueue(on: ClusterServers.jetStream())
        try until { (try? queue.check()) != nil }
        return queue
    }

    func store(in folder: TemporaryFolder, scratch: Scratch) throws -> any FileStore {
        self == .cluster
            ? try S3Store(ClusterServers.storeSettings(), scratch: scratch, cacheSize: 1 << 20)
            : try FolderStore(
                folder: folder["files"], limit: 1 << 30, reserve: DiskReserve(in: folder.path), scratch: scratch)
    }

    func assetClock() throws -> any AssetClock {
        guard self == .cluster else { return LocalAssetClock() }
        let bucket = Bucket(server: try ClusterServers.jetStream())
        try until { (try? bucket.reading) != nil }
        return bucket
    }
}
