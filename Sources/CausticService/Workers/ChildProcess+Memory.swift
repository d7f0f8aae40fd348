import CausticSupport
import Foundation

extension ChildProcess {
    var residentBytes: Int { Self.residentBytes(of: Int(id)) }

    var residentBytesWithChildren: Int {
        let threads = (try? FileManager.default.contentsOfDirectory(atPath: "/proc/\(id)/task")) ?? []
        let children = threads.flatMap { Self.numbers(in: "/proc/\(id)/task/\($0)/children") }
        return children.map(Self.residentBytes).reduce(residentBytes, +)
    }

    private static func residentBytes(of process: Int) -> Int {
        (numbers(in: "/proc/\(process)/statm").dropFirst().first ?? 0) * Int(getpagesize())
    }

    /// None if the process has gone.
    private static func numbers(in path: String) -> [Int] {
        String(decoding: (try? Descriptor(path: path).read(upTo: 4096)) ?? [], as: UTF8.self).split(separator: " ")
            .compactMap { Int($0) }
    }
}
