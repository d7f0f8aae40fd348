import Caustic
import Testing

/// What a container says of its video.
@Suite struct VideoContainerTests {
    let folder = try! TemporaryFolder()
    let picture = try! Bitmap.noise(width: 32, height: 24, isOpaque: true)

    private func frame(of name: String) throws -> Bitmap {
        try Bitmap(decoding: folder.succeed("caustic apply \(name) -o -").output)
    }

    /// A lossless clip of the picture.
    private func clip(_ options: String) throws -> [UInt8] {
        try folder.write(picture.encoded(as: .png), to: "in.png")
        try folder.succeed("make -i in.png \(options)")
        return try folder.read(String(options.split(separator: " ").last ?? ""))
    }

    @Test(arguments: [
        "-movflags faststart a.mp4", "-movflags frag_keyframe+empty_moov -g 10 a.mp4", "a.mkv", "-live 1 a.webm",
        "a.avi",
        "a.flv", "a.wmv", "-c:v libvpx a.ogv", "-an a.ivf", "-an -pix_fmt yuv420p a.y4m", "-ar 48000 a.mxf",
    ])
    func aFileThatWasCutShortIsRefused(options: String) throws {
        let name = String(options.split(separator: " ").last ?? "")
        let codecs = name == "a.ogv" ? "-c:a flac" : ""
        try folder.succeed("make -f lavfi -i testsrc=s=64x48:d=3 -f lavfi -i sine=d=3 \(codecs) \(options)")
        let whole = try folder.read(name)
        #expect(try folder.reds(of: name).count == 75)
        for length in [whole.count * 7 / 10 + 1, whole.count * 9 / 10 + 3] {
            try folder.write(whole.prefix(length), to: "cut")
            let result = try caustic("apply cut --size 1x1 -o out.rgba", in: folder)
            #expect(result.status == 1 && result.errors.contains("truncated"), "\(length): \(result.errors)")
        }
        #expect(try (8...10).contains(folder.reds(of: "cut --duration 0.4").count))
    }

    private static let sources = "-f lavfi -i testsrc=s=64x48:d=3 -f lavfi -i sine=d=3"

    @Test(arguments: [("dash+global_sidx", 0), ("frag_keyframe+empty_moov", 5)])
    func aCutBetweenFragmentsIsNoticed(flags: String, bytesOfNext: Int) throws {
        try folder.succeed("make \(Self.sources) -g 10 -movflags +frag_keyframe+\(flags) a.mp4")
        let whole = try folder.read("a.mp4")
        #expect(try folder.reds(of: "a.mp4").count == 75)
        try folder.write(whole.prefix(whole.ranges(of: Array("moof".utf8))[3].lowerBound - 4 + bytesOfNext), to: "cut")
        let result = try caustic("apply cut --size 1x1 -o out.rgba", in: folder)
        #expect(result.status == 1 && result.errors.contains("truncated"), "\(result.errors)")
    }

    @Test func aTransportStreamMayBeginAndEndInsideAPacket() throws {
        try folder.succeed("make \(Self.sources) a.ts; tail -c +100 a.ts > late.ts; head -c -50 a.ts > early.ts")
        #expect(try folder.reds(of: "late.ts").count == 75)
        let result = try caustic("apply early.ts --size 1x1 -o out.rgba", in: folder)
        #expect(result.status == 0 && result.errors.contains("truncated"), "\(result.errors)")
    }

    @Test(arguments: ["avi", "matroska", "flv"])
    func aFileThatWasWrittenToAPipeIsWhole(format: String) throws {
        try folder.succeed("make \(Self.sources) -f \(format) - | cat > piped")
        #expect(try folder.reds(of: "piped").count == 75)
        #expect(try (30...32).contains(folder.reds(of: "piped --fps 10").count))
    }

    @Test(arguments: ["a.mp4", "a.mkv", "-live 1 a.webm", "a.flv", "-c:v libvpx -c:a flac a.ogv"])
    func filesThatWereJoinedAreNotHalfRead(options: String) throws {
        try folder.succeed("make \(Self.sources) \(options); cat a.* a.* > in")
        let result = try caustic("apply in -o out.mp4", in: folder)
        #expect(result.status == 1 && result.errors.contains("joined end to end"), "\(result.errors)")
    }

    @Test func aMatrixThatIsNotYCbCrIsRefused() throws {
        try folder.succeed("make -f lavfi -i color=s=16x16:d=0.1 -bsf:v h264_metadata=matrix_coefficients=8 in.mp4")
        #expect(try caustic("apply in.mp4 -o out.png", in: folder).errors.contains("'ycgco' is not supported"))
    }

    @Test func theDefaultVideoTrackIsTaken() throws {
        try folder.succeed(
            """
            make -f lavfi -i color=s=16x16:d=0.1 -f lavfi -i color=s=32x16:d=0.1 -map 0 -map 1 \
                -disposition:v:0 0 -disposition:v:1 default in.mkv
            """)
        #expect(try frame(of: "in.mkv").width == 32)
    }

    @Test func matroskasCropIsHeeded() throws {
        var file = try clip("-vf setsar=0 -c:v ffv1 -write_crc32 0 a.mkv")
        // DisplayUnit gives its place to PixelCropLeft.
        file.replaceSubrange(try #require(file.firstRange(of: [0x54, 0xb2, 0x81, 4])), with: [0x54, 0xcc, 0x81, 5])
        try folder.write(file, to: "in.mkv")
        let shown = try frame(of: "in.mkv")
        #expect(shown.size == PixelSize(width: 27, height: 24) && shown.distance { picture[$0 + 5, $1] } == 0)
    }

    /// A track's matrix, and what the picture is then, by ImageMagick.
    @Test(arguments: [
        ([1, 0, 0, 1], ""), ([0, 1, -1, 0], "-rotate 90"), ([-1, 0, 0, -1], "-rotate 180"),
        ([0, -1, 1, 0], "-rotate 270"),
        ([-1, 0, 0, 1], "-flop"), ([1, 0, 0, -1], "-flip"), ([0, 1, 1, 0], "-transpose"),
        ([0, -1, -1, 0], "-transverse"),
    ])
    func aCleanApertureIsCutBeforeTheFrameIsTurned(matrix: [Int32], operation: String) throws {
        var file = try clip("-c:v png a.mov")
        func place(of box: String) throws -> Int { try #require(file.ranges(of: Array(box.utf8)).last).lowerBound - 4 }
        let start = try place(of: "tkhd") + 48
        for (number, offset) in zip(matrix, [0, 4, 12, 16]) {
            file.replaceSubrange(start + offset..<start + offset + 4, with: (number << 16).bigEndianBytes)
        }
        let aperture =
            UInt32(40).bigEndianBytes + "clap".utf8
            + ([20, 1, 10, 1, 4, 2, -3, 1] as [Int32]).flatMap(\.bigEndianBytes)
        file.insert(contentsOf: aperture, at: try place(of: "png ") + 86)
        for offset in try ["moov", "trak", "mdia", "minf", "stbl", "stsd", "png "].map(place) {
            let size = file[offset..<offset + 4].reduce(0) { $0 << 8 | UInt32($1) }
            file.replaceSubrange(offset..<offset + 4, with: (size + 40).bigEndianBytes)
        }
        try folder.write(file, to: "in.mov")
        let expected = try ImageMagick.decode(folder.read("in.png"), "-crop 20x10+8+4 +repage \(operation)")
        #expect(try frame(of: "in.mov").distance(to: expected) == 0)
    }

    @Test func aReservedMatrixCountsAsNone() throws {
        try folder.succeed(
            "make -f lavfi -i color=0x20c040:s=16x16:d=0.1 -bsf:v h264_metadata=matrix_coefficients=3 in.mp4")
        #expect(try frame(of: "in.mp4").distance { _, _ in SIMD4(32, 192, 64, 255) / 255 } <= 3)
    }
}
