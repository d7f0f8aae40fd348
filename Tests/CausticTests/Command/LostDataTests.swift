import Caustic
import Testing

/// No run loses a file that it was not asked to replace.
struct LostDataTests {
    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
        let names = ["logo.png", "other.png", "art/logo.png"] + (1...3).map { "f/f-\($0).png" }
        for (index, name) in names.enumerated() {
            try folder.write(Bitmap.noise(seed: UInt64(index)).encoded(as: .png), to: name)
        }
        try folder.write(#"Image("logo")"#.utf8, to: "logo.swift")
        try folder.write("Image(photo)".utf8, to: "card.swift")
        try folder.write(
            #"{"photo": "f/f-3"}\#n{"photo": "logo"}\#n{"photo": "logo"}\#n{"photo": "f/f-1"}"#.utf8, to: "d.jsonl")
        try #require(symlink("logo.png", folder["link.png"]) == 0)
    }

    private func files() throws -> [String: [UInt8]] {
        try folder.contents.reduce(into: [:]) { $0[$1] = try? folder.read($1) }
    }

    @Test(arguments: [
        "apply f/f-%d.png -o f/", "apply f/f-%d.png -o f/f-%d.png", "apply f/f-%d.png -o f/f-%d.png --overwrite",
        "apply f/f-%d.png -o f/f-2.png", "apply f/f-2.png -o f/f-%d.png --duration 1", "apply logo.png -o ./",
        "apply f/f-3.png -o f/f-%d.png --overwrite", "apply logo.png -o link.png", "apply - -o logo.png < logo.png",
        "apply other.png -e fade -p to=logo.png -o logo.png", "apply art/logo.png -e fade -p to=logo.png -o ./",
        "apply other.png -e fade -p to=f/f-%d.png -o f/f-3.png", "apply other.png --overlay logo.swift -o logo.png",
        "render logo.swift -o ./", "render logo.swift -o logo.png --format gif --duration 0.1",
        "render card.swift --set photo=f/f-3 -o f/f-%d.png --duration 0.1 --overwrite",
        "render card.swift --set photo=f/f-1 -o f/f-%d.png --duration 1",
        "render logo.swift --format png -o logo.swift", "render card.swift --data d.jsonl -o d.jsonl --format png",
    ])
    func noOutputReplacesWhatTheRunReads(command: String) throws {
        let before = try files()
        let result = try shell("caustic \(command) -e invert", in: folder)
        #expect(result.status == 2, "\(result.errors)")
        #expect(try files() == before)
    }

    @Test func aLaterRecordsPictureIsSpared() throws {
        let before = try files()
        let result = try shell("caustic render card.swift --data d.jsonl -o f/f-%d.png -e invert", in: folder)
        #expect(result.status != 0 && result.errors.contains("would replace an input"))
        #expect(try ["f/f-1.png", "f/f-3.png"].allSatisfy { try folder.read($0) == before[$0] })
    }

    @Test func aPictureThatOnlyALaterOverlayNamesIsSpared() throws {
        try folder.succeed("caustic apply logo.png --size 500x500 -o wide.png; cp logo.png f/logo.png")
        try folder.write(#"GeometryReader { if $0.size.width == 500 { Image("f/logo.png") } }"#.utf8, to: "late.swift")
        let before = try folder.read("f/logo.png")
        let result = try shell(
            "caustic apply logo.png wide.png --overlay late.swift -e invert -o f/", in: folder)
        #expect(try result.status != 0 && folder.read("f/logo.png") == before)
    }

    @Test func anInputIsChangedInPlaceWhenThatIsAskedFor() throws {
        try folder.succeed("caustic apply logo.png -o ./logo.png --size 3x2; cp f/f-1.png f/f-0.png")
        try folder.succeed("caustic apply f/f-%d.png -o f/f-%d.png --size 3x2")
        for name in ["logo.png", "f/f-0.png", "f/f-3.png"] {
            #expect(try Bitmap(decoding: folder.read(name)).size == PixelSize(width: 3, height: 2))
        }
    }

    @Test(arguments: [
        ("apply logo.png --duration 0.2 --fps 10", 2), ("apply logo.png", 1), ("apply in.mkv", 2),
        ("render logo.swift --data <(echo '[{}, {}]')", 2),
    ])
    func aShorterSequenceIsRefusedUnlessItMayOverwrite(command: String, count: Int) throws {
        try folder.writeCounter(to: "in.mkv", frames: 2)
        let before = try files()
        let refusal = try shell("caustic \(command) -o f/f-%d.png", in: folder)
        #expect(refusal.status == 2 && refusal.errors.hasPrefix("f/f-\(count).png: "), "\(refusal.errors)")
        #expect(try refusal.errors.contains("--overwrite") && files() == before)

        try folder.succeed("caustic \(command) -o f/f-%d.png --overwrite; caustic \(command) -o f/f-%d.png")
        #expect(try folder.contents.filter { $0.hasPrefix("f/") } == (0..<count).map { "f/f-\($0).png" })
    }

    @Test func theLibraryLeavesNoTailEither() throws {
        let renderer = ImageRenderer(content: Color.red.frame(width: 2, height: 2))
        let url = URL(filePath: folder["f/f-%d.png"])
        #expect(try failure { try renderer.writeAnimation(to: url, duration: 0.1) }.place == folder["f/f-3.png"])
        try renderer.writeAnimation(to: url, duration: 0.1, overwrite: true)
        #expect(try folder.contents.filter { $0.hasPrefix("f/") } == (0..<3).map { "f/f-\($0).png" })
    }

    @Test(arguments: ["f/new-%05d.png", "f/new.rgba"])
    func aKilledRunLeavesNothing(output: String) throws {
        let before = try folder.contents
        try folder.succeed(
            """
            "$CAUSTIC" apply logo.png -e water --duration 1e5 -o \(output) &
            until [ "$(awk '/^wchar/ { print $2 }' /proc/$!/io)" -gt 200000 ]; do sleep 0.02; done
            { kill -KILL $!; wait $! || true; } 2>/dev/null
            """)
        #expect(try folder.contents == before)
    }
}
