import Caustic
import Foundation
import Testing

struct DiskCacheTests {
    private let folder: TemporaryFolder
    private var cache: DiskCache { DiskCache(folder: folder.path) }

    init() throws {
        folder = try TemporaryFolder()
    }

    @Test func theLatestValueOfEachKeyIsFound() {
        cache.store([9], for: [1])
        cache.store([7, 8], for: [1])
        cache.store([], for: [2])
        #expect([[1], [2], [3]].map(cache.value) == [[7, 8], [], nil])
    }

    @Test func anyChangedByteOrTruncationIsAMiss() throws {
        cache.store([4, 5, 6], for: [1, 2])
        let name = try #require(try folder.contents.first)
        let intact = try folder.read(name)
        for index in intact.indices {
            var changed = intact
            changed[index] ^= 0x10
            for damaged in [changed, Array(intact[..<index])] {
                try folder.write(damaged, to: name)
                #expect(cache.value(for: [1, 2]) == nil)
            }
        }
    }

    @Test func keysThatShareAFileAreNotConfused() throws {
        cache.store([2, 3], for: [1])
        cache.store([3], for: [1, 2])
        let names = try folder.contents
        try #require(names.count == 2)
        for (name, entry) in try zip(names, names.reversed().map(folder.read)) { try folder.write(entry, to: name) }
        #expect([[1], [1, 2]].map(cache.value) == [nil, nil])
    }

    @Test func aReaderAmongWritersAlwaysFindsAWholeEntry() throws {
        let values = (0..<4).map { [UInt8](repeating: $0, count: 20000 + Int($0)) }
        cache.store(values[0], for: [1])
        let found = try Parallel.map(100) { round in
            cache.store(values[round % 4], for: [1])
            return cache.value(for: [1]).map(values.contains) ?? false
        }
        #expect(!found.contains(false))
        #expect(try folder.contents.count == 1)
    }

    @Test func theFolderIsPrivate() throws {
        DiskCache(folder: folder["new"]).store([1], for: [1])
        #expect(try FileManager.default.attributesOfItem(atPath: folder["new"])[.posixPermissions] as? Int == 0o700)
    }

    @Test(arguments: [0o770, 0o707, 0o755])
    func aFolderThatOthersCanReachIsNotUsed(permissions: Int) throws {
        cache.store([1], for: [1])
        try FileManager.default.setAttributes([.posixPermissions: permissions], ofItemAtPath: folder.path)
        cache.store([2], for: [2])
        #expect(cache.value(for: [1]) == nil)
        #expect(try folder.contents.count == 1)
    }

    @Test func withNoUsableFolderNothingIsKept() throws {
        try folder.write([], to: "file")
        for cache in [DiskCache(folder: nil), DiskCache(folder: folder["file/cache"])] {
            cache.store([1], for: [1])
            #expect(cache.value(for: [1]) == nil)
        }
    }
}
