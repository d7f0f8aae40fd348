import Caustic
import CausticShaders
import Foundation
import Testing

struct ShaderCacheTests {
    private static let source = "#version 450\nlayout(location = 0) out vec4 colour; void main() { colour = vec4(1); }"

    private let folder: TemporaryFolder
    private let fresh: [UInt32]

    init() throws {
        folder = try TemporaryFolder()
        fresh = try ShaderCompiler.uncached.words(from: Self.source, stage: .fragment)
    }

    /// Each call has a compiler of its own, as each process does.
    private func words(from source: String = source, cache: String = "spirv") throws -> [UInt32] {
        try ShaderCompiler(cache: DiskCache(folder: folder[cache])).words(from: source, stage: .fragment)
    }

    /// A compilation renames a new file into place, so an entry that keeps its inode was a hit.
    private func entries() throws -> [String: UInt64] {
        try folder.contents.dropFirst().reduce(into: [:]) { inodes, name in
            inodes[name] = try FileManager.default.attributesOfItem(atPath: folder[name])[.systemFileNumber] as? UInt64
        }
    }

    @Test func aSecondCompilationIsAHit() throws {
        #expect(try words() == fresh)
        let stored = try entries()
        #expect(stored.count == 1)
        #expect(try words() == fresh)
        #expect(try entries() == stored)
    }

    @Test func anotherSourceMisses() throws {
        #expect(try words() != words(from: Self.source.replacing("vec4(1)", with: "vec4(0)")))
    }

    @Test func aRejectionIsKeptWithItsDiagnostics() throws {
        let broken = Self.source.replacing("vec4(1)", with: "missing")
        let first = try #require(throws: CompileFailure.self) { try words(from: broken) }
        let stored = try entries()
        let second = try #require(throws: CompileFailure.self) { try words(from: broken) }
        #expect(first.diagnostics.first?.subject == "missing")
        #expect(second.diagnostics == first.diagnostics)
        #expect(try stored.count == 1 && entries() == stored)
    }

    @Test func aDamagedEntryIsCompiledAgainAndMended() throws {
        _ = try words()
        let name = try #require(try entries().keys.first)
        let intact = try folder.read(name)
        for damaged in [[], intact.dropLast(4), intact.dropLast() + [0xff]] as [[UInt8]] {
            try folder.write(damaged, to: name)
            #expect(try words() == fresh)
            #expect(try folder.read(name) == intact)
        }
    }

    @Test func anUnwritableCacheCostsOnlyTime() throws {
        // Permissions would not stop root, but nobody can make a folder inside a file.
        try folder.write([], to: "file")
        #expect(try words(cache: "file/spirv") == fresh)
    }
}
