import Caustic
import Glibc

/// Repeats some work whenever a file that it has read changes.
///
/// It asks the files themselves, by name. That sees a file that an editor replaces, and works on any file system.
enum Watcher {
    private static let microsecondsBetweenLooks: UInt32 = 50_000

    /// `work` says what it has written. Only a mistake that no file can mend ends the watch.
    static func repeating(_ work: () throws -> String) throws -> Never {
        while true {
            let (outcome, files) = InputLog.recording(work)
            guard !files.isEmpty else {
                _ = try outcome.get()
                throw CausticError(.usage, "--watch has no file to watch")
            }
            switch outcome {
            case .success(let written): Console.say("wrote \(written); watching for changes")
            case .failure(let error): Console.report(error, note: "watching for changes")
            }
            while files.allSatisfy(\.isCurrent) { usleep(microsecondsBetweenLooks) }
            waitUntilSettled(files.map(\.path))
        }
    }

    /// Saving a file may take several steps.
    private static func waitUntilSettled(_ paths: [String]) {
        for _ in 0..<40 {
            let versions = paths.map(FileVersion.init)
            usleep(microsecondsBetweenLooks)
            if versions.allSatisfy(\.isCurrent) { return }
        }
    }
}
