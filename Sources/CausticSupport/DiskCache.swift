import CZlib
import FoundationEssentials
import Glibc

/// Bytes by key in a folder that several processes may share. A damaged or unwritable cache only misses.
/// Entries may be run as code, so a folder that another user can reach is not used.
///
/// An entry is a checksum, the key's length, the key and the value. It holds its whole key, so two keys with one
/// hash cannot be confused, and it is renamed into place, so no reader sees half of it.
package struct DiskCache: Sendable {
    private static let maximumEntrySize = 16 << 20
    /// The hash chooses one of this many files, which bounds the folder with no need to sweep it.
    private static let fileCount: UInt64 = 4096

    private let folder: String?

    /// With no folder, nothing is kept.
    package init(folder: String?) {
        self.folder = folder
    }

    /// A part of the user's cache, as the XDG Base Directory Specification places it.
    package static func user(_ name: String) -> DiskCache {
        let environment = ProcessInfo.processInfo.environment
        let candidates = [environment["XDG_CACHE_HOME"], environment["HOME"].map { $0 + "/.cache" }]
        let root = candidates.compactMap { $0 }.first { $0.hasPrefix("/") }
        return DiskCache(folder: root.map { "\($0)/caustic/\(name)" })
    }

    package func value(for key: [UInt8]) -> [UInt8]? {
        guard let entry = try? entry(for: key) else { return nil }
        let body = Array(entry.dropFirst(8))
        let heading = Self.heading(for: key)
        guard entry.starts(with: Self.checksum(body).bigEndianBytes), body.starts(with: heading) else { return nil }
        return Array(body.dropFirst(heading.count))
    }

    package func store(_ value: [UInt8], for key: [UInt8]) {
        let body = Self.heading(for: key) + value
        guard let folder, body.count + 8 <= Self.maximumEntrySize else { return }
        try? OutputFile.makeFolder(folder, permissions: 0o700)
        guard (try? privateFolder()) != nil else { return }
        try? OutputFile.write(
            [Self.checksum(body).bigEndianBytes, body], to: .file("\(folder)/\(Self.name(for: key))"))
    }

    private func entry(for key: [UInt8]) throws -> [UInt8]? {
        guard let folder = try privateFolder() else { return nil }
        // Through the folder that was checked, whatever its path leads to by now.
        let file = try Descriptor(openat(folder.number, Self.name(for: key), O_RDONLY | O_CLOEXEC), from: "cannot open")
        return try file.readRest(limit: Self.maximumEntrySize)
    }

    private func privateFolder() throws -> Descriptor? {
        guard let opened = try folder.map({ try Descriptor(path: $0, flags: O_RDONLY | O_DIRECTORY) }) else {
            return nil
        }
        return try opened.isPrivate ? opened : nil
    }

    private static func name(for key: [UInt8]) -> String { String(checksum(key) % fileCount, radix: 16) }

    private static func heading(for key: [UInt8]) -> [UInt8] { UInt64(key.count).bigEndianBytes + key }

    private static func checksum(_ bytes: [UInt8]) -> UInt64 { UInt64(crc32_z(0, bytes, bytes.count)) }
}
