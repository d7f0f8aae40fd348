import Caustic
import CausticTesting
import Testing

@Suite struct SnapshotTests {
    private let folder: TemporaryFolder
    private let snapshot: Snapshot

    init() throws {
        folder = try TemporaryFolder()
        snapshot = Snapshot(name: "dot", folder: URL(filePath: folder["Snapshots"]))
    }

    private func check(_ color: Color, width: CGFloat = 100, replacing: Bool = false) throws -> String? {
        try snapshot.check(color.drawn(width, 20), tolerance: 2, replacing: replacing)
    }

    @Test func aMissingSnapshotIsRecordedAndThenMatches() throws {
        #expect(try check(.red.opacity(0.3))?.hasPrefix("Recorded") == true)
        #expect(try check(.red.opacity(0.304)) == nil)
    }

    @Test func aDifferenceIsShownUntilItGoes() throws {
        _ = try check(.pureGreen)
        #expect(try check(.pureBlue)?.hasPrefix("dot.png: 2000 of 2000 pixels differ, by up to 255/255") == true)
        let sheet = try Bitmap(contentsOf: URL(filePath: folder["Snapshots/dot.failure.png"]))
        let row = sheet.height - 12
        #expect(
            sheet.has([0, 1, 0, 1], at: 50, row) && sheet.has([1, 0, 0, 1], at: 160, row)
                && sheet.has([0, 0, 1, 1], at: 270, row))
        #expect(try check(.pureGreen, width: 99)?.contains("the picture is 99x20, not 100x20") == true)
        #expect(try check(.pureGreen) == nil)
        #expect(try folder.contents == ["Snapshots", "Snapshots/dot.png"])
    }

    @Test func recordingReplacesIt() throws {
        _ = try check(.pureGreen)
        #expect(try check(.pureBlue, replacing: true)?.hasPrefix("Recorded") == true)
        #expect(try check(.pureBlue) == nil)
    }

    @Test func theCheckRecordsAnIssueBesideTheTestsFile() throws {
        let here = SourceLocation(fileID: #fileID, filePath: folder["Tests.swift"], line: 1, column: 1)
        withKnownIssue { try expectSnapshot(of: Circle(), named: "dot", sourceLocation: here) }
        try expectSnapshot(of: Circle(), named: "dot", sourceLocation: here)
        #expect(try folder.contents == ["Snapshots", "Snapshots/dot.png"])
    }
}
