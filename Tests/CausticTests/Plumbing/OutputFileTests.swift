import Caustic
import Foundation
import Testing

struct OutputFileTests {
    private let folder: TemporaryFolder
    private var files: FileManager { .default }

    init() throws {
        folder = try TemporaryFolder()
    }

    private func write(_ pieces: [UInt8]..., to name: String) throws {
        try OutputFile.write(pieces, to: .file(folder[name]))
    }

    private func permissions(of name: String) throws -> Int {
        try #require(try files.attributesOfItem(atPath: folder[name])[.posixPermissions] as? Int)
    }

    @Test(arguments: ["out", String(repeating: "n", count: 255)])
    func piecesAreJoinedAndNothingElseIsLeft(name: String) throws {
        try write([1, 2], [], [3], to: name)
        #expect(try folder.read(name) == [1, 2, 3])
        #expect(try folder.contents == [name])
    }

    @Test func aReaderOfTheOldFileSeesNoneOfTheNew() throws {
        try folder.write([1, 1, 1], to: "out")
        let reader = try FileHandle(forReadingFrom: URL(filePath: folder["out"]))
        try write([2], to: "out")
        #expect(try reader.readToEnd() == Data([1, 1, 1]))
        #expect(try folder.read("out") == [2])
    }

    @Test(arguments: [true, false])
    func linksAreFollowedAndKept(targetExists: Bool) throws {
        try folder.write([1], to: targetExists ? "inner/target" : "inner/other")
        try files.createSymbolicLink(atPath: folder["inner/relative"], withDestinationPath: "target")
        try files.createSymbolicLink(atPath: folder["absolute"], withDestinationPath: folder["inner/relative"])
        try write([2], to: "absolute")
        #expect(try folder.read("inner/target") == [2])
        #expect(try files.destinationOfSymbolicLink(atPath: folder["inner/relative"]) == "target")
    }

    @Test func aLoopOfLinksIsAnErrorAsItIsForOpen() throws {
        try files.createSymbolicLink(atPath: folder["loop"], withDestinationPath: "loop")
        #expect(try failure { try write([1], to: "loop") }.message.contains("symbolic links"))
    }

    @Test func aNewFileFollowsTheUmaskAndAnOldOneKeepsItsPermissions() throws {
        try folder.write([], to: "ordinary")
        try write([1], to: "out")
        #expect(try permissions(of: "out") == permissions(of: "ordinary"))
        try files.setAttributes([.posixPermissions: 0o606], ofItemAtPath: folder["out"])
        try write([2], to: "out")
        #expect(try permissions(of: "out") == 0o606)
    }

    @Test(.enabled(if: geteuid() == 0, "only root may give a file away"))
    func aReplacedFileKeepsItsOwner() throws {
        try folder.write([1], to: "out")
        try #require(chown(folder["out"], 1234, 5678) == 0)
        try write([2], to: "out")
        let attributes = try files.attributesOfItem(atPath: folder["out"])
        #expect(attributes[.ownerAccountID] as? UInt == 1234 && attributes[.groupOwnerAccountID] as? UInt == 5678)
    }

    @Test func aBatchAppearsTogetherAndWhole() throws {
        let contents: [[UInt8]] = [[], [1, 2], (0..<1_200_000).map { UInt8($0 % 251) }, [3]]
        let batch = OutputBatch()
        for (number, bytes) in contents.enumerated() { try batch.add(folder["\(number)"]) { try $0(bytes) } }
        #expect(try folder.contents.isEmpty)
        try batch.commit()
        #expect(try folder.contents.map(folder.read) == contents)
    }

    @Test(.enabled(if: geteuid() != 0, "root may write anything"))
    func aReadOnlyFileIsNotReplaced() throws {
        try folder.write([1], to: "out")
        try files.setAttributes([.posixPermissions: 0o444], ofItemAtPath: folder["out"])
        #expect(try failure { try write([2], to: "out") }.message.contains("Permission denied"))
        #expect(try folder.read("out") == [1])
    }

    @Test func aPipeIsWrittenToAndNotReplaced() throws {
        try #require(mkfifo(folder["pipe"], 0o600) == 0)
        let reader = FileHandle(fileDescriptor: open(folder["pipe"], O_RDONLY | O_NONBLOCK), closeOnDealloc: true)
        try write([1, 2], to: "pipe")
        #expect(try reader.read(upToCount: 2) == Data([1, 2]))
    }

    @Test func aFullDiskIsReported() throws {
        let error = try failure { try OutputFile.write([[1]], to: .file("/dev/full")) }
        #expect(error.description == "/dev/full: cannot write: No space left on device")
    }

    @Test(arguments: [("missing/out", "No such file"), (".", "Is a directory")])
    func aBadPathIsNamedWithTheCause(name: String, cause: String) throws {
        let error = try failure { try write([1], to: name) }
        #expect(error.place == folder[name] && error.message.contains(cause))
        #expect(try folder.contents.isEmpty)
    }

    @Test func foldersAreMadeWithTheirParentsUnlessTheyExist() throws {
        for _ in 0..<2 { try OutputFile.makeFolder(folder["a/b//c/"]) }
        #expect(try folder.contents == ["a", "a/b", "a/b/c"])
    }
}
