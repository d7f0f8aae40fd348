import Caustic
import Testing

@Suite struct VideoTests {
    static let colour = SIMD4<Double>(200, 40, 90, 255) / 255
    let folder = try! TemporaryFolder()

    init() throws {
        try folder.write(Bitmap.flat(Self.colour, width: 32, height: 32).encoded(as: .png), to: "flat.png")
    }

    @Test(arguments: [("mp4", 34, "moov", "mdat"), ("webm", 33, "\u{1c}S\u{bb}k\u{0}", "\u{1f}C\u{b6}u")])
    func videoPlaysWherePeoplePostIt(format: String, side: Int, index: String, data: String) throws {
        try folder.succeed("caustic apply flat.png --size 33x33 --duration 0.2 -o out.\(format)")
        let movie = Movie("out.\(format)", in: folder)
        let entries =
            "width,height,pix_fmt,color_range,color_space,color_transfer,color_primaries,r_frame_rate,nb_read_frames"
        #expect(try movie.describe(entries) == "\(side),\(side),yuv420p,tv,bt709,bt709,bt709,30/1,6")
        #expect(try movie.frames(width: side, height: side).allSatisfy { $0.distance { _, _ in Self.colour } <= 3 })
        let file = try folder.read(movie.name)
        func place(_ text: String) throws -> Int {
            try #require(file.ranges(of: text.unicodeScalars.prefix(4).map { UInt8($0.value) }).last).lowerBound
        }
        #expect(try place(index) < place(data))
    }

    @Test func webMKeepsAlphaThatComesLate() throws {
        try folder.write(
            "void main() { gl_FragColor = texture2D(u_texture, v_tex_coord) * min(u_a, 1.0); }".utf8, to: "fade.glsl")
        try folder.succeed("caustic apply flat.png -e fade.glsl -p a=1.5..0 --duration 4 --fps 1 -o out.webm")
        for frames in try [
            Movie("out.webm", in: folder).frames(width: 32, height: 32),
            folder.frames(of: "out.webm", width: 32, height: 32),
        ] {
            #expect(
                zip(frames, [255, 255, 128, 0]).allSatisfy { abs(Int($0.bytes[3]) - $1) <= 2 } && frames.count == 4)
        }
    }

    @Test(arguments: [
        "-pix_fmt yuv420p", "-vf scale=1280:16:out_color_matrix=bt709 -pix_fmt yuv420p",
        "-vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709",
        "-vf scale=1280:16 -pix_fmt yuv420p -colorspace smpte170m", "-c:v mjpeg -q:v 1 -pix_fmt yuvj420p",
        "-vf scale=33:31:out_range=full:out_color_matrix=bt709 -pix_fmt yuv420p -color_range pc -colorspace bt709 -c:v ffv1",
        "-vf scale=out_color_matrix=bt709 -pix_fmt yuv422p10le -colorspace bt709",
    ])
    func colourIsReadAsTagged(options: String) throws {
        let picture = try Bitmap(
            decoding: folder.succeed("make -i flat.png \(options) in.mkv; caustic apply in.mkv -o -").output)
        #expect(picture.distance { _, _ in Self.colour } <= 3)
    }

    /// The colour is written in each space by that space's own formulas, since not every ffmpeg can convert to them.
    @Test(arguments: [
        ("smpte432", "iec61966-2-1", "yuv420p"), ("bt2020", "arib-std-b67", "yuv420p10le"),
        ("bt2020", "smpte2084", "yuv420p10le"),
    ])
    func wideColourIsReadAsTagged(primaries: String, curve: String, format: String) throws {
        let light = (0..<3).map { pow((Self.colour[$0] + 0.055) / 1.055, 2.4) }
        let matrix =
            primaries == "bt2020"
            ? [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.0880, 0.8956]]
            : [[0.8225, 0.1775, 0], [0.0332, 0.9668, 0], [0.0171, 0.0724, 0.9105]]
        let values = matrix.map { zip($0, light).map(*).reduce(0, +) }.map { light in
            switch curve {
            case "smpte2084":
                let power = pow(light * 203 / 10_000, 2610.0 / 16384)
                return pow((3424.0 / 4096 + 2413.0 / 128 * power) / (1 + 2392.0 / 128 * power), 2523.0 / 32)
            case "arib-std-b67":
                let scene = pow(light * 203 / 1000, 1 / 1.2)
                return scene <= 1.0 / 12 ? sqrt(3 * scene) : 0.17883277 * log(12 * scene - 0.28466892) + 0.55991073
            default: return 1.055 * pow(light, 1 / 2.4) - 0.055
            }
        }
        try folder.write(Bitmap.flat(SIMD4(SIMD3(values), 1), depth: .sixteen).encoded(as: .png), to: "wide.png")
        let filters =
            "scale=out_color_matrix=bt2020:flags=accurate_rnd,format=\(format),setparams=colorspace=bt2020nc:color_primaries=\(primaries):color_trc=\(curve)"
        let picture = try Bitmap(
            decoding: folder.succeed("make -i wide.png -vf \(filters) -c:v ffv1 in.mkv; caustic apply in.mkv -o -")
                .output)
        #expect(picture.distance { _, _ in Self.colour } <= 3)
    }

    @Test func videoIsTurnedUprightAndGivenSquarePixels() throws {
        try folder.write(Bitmap.gradient().encoded(as: .png), to: "in.png")
        try folder.succeed(
            """
            make -i in.png -vf setsar=2 -pix_fmt yuv420p -qp 1 a.mp4
            make -display_rotation 90 -i a.mp4 -c copy in.mp4 2>/dev/null || make -i a.mp4 -c copy -metadata:s:v rotate=90 in.mp4
            """
        )
        let expected = try ImageMagick.decode(folder.read("in.png"), "-resize 96x32! -rotate -90")
        #expect(try Bitmap(decoding: folder.succeed("caustic apply in.mp4 -o -").output).distance(to: expected) <= 12)
    }

    @Test(arguments: [90, 180, 270]) func chromaTurnsWithThePicture(angle: Int) throws {
        try folder.write(Bitmap.noise(width: 32, height: 24, isOpaque: true).encoded(as: .png), to: "in.png")
        try folder.succeed(
            """
            make -i in.png -pix_fmt yuv420p -qp 1 a.mp4
            make -display_rotation \(angle) -i a.mp4 -c copy in.mp4 2>/dev/null ||
                make -i a.mp4 -c copy -metadata:s:v rotate=\(angle) in.mp4
            """
        )
        let expected = try ImageMagick.decode(folder.succeed("caustic apply a.mp4 -o -").output, "-rotate -\(angle)")
        #expect(try Bitmap(decoding: folder.succeed("caustic apply in.mp4 -o -").output).distance(to: expected) <= 2)
    }

    @Test(arguments: ["mp4", "mkv"]) func unevenFramesKeepTheirTimes(ending: String) throws {
        try folder.writeCounter(
            to: "in.\(ending)", rate: "30000/1001", frames: 40, "-vf 'select=lt(n\\,4)+not(mod(n\\,13))' -fps_mode vfr")
        try folder.succeed("caustic apply in.\(ending) -e water -o out.mp4")
        let movie = Movie("out.mp4", in: folder)
        #expect(try zip(movie.times, [0, 1, 2, 3, 13, 26, 39]).allSatisfy { abs($0 - $1 * 1.001 / 30) < 1e-5 })
        #expect(try movie.describe("r_frame_rate,duration,nb_read_frames") == "30000/1001,1.334667,7")
    }

    @Test func aLongLastFrameKeepsItsLength() throws {
        try folder.succeed(
            "convert -size 8x8 -delay 5 xc:red -delay 40 xc:lime -delay 200 xc:blue in.gif; caustic apply in.gif -o out.mp4"
        )
        #expect(try Movie("out.mp4", in: folder).delays == [50, 400, 2000])
    }

    /// A tone starts a second into the video, however the streams are offset.
    @Test(
        arguments: ["in.mp4", "-c:a pcm_s16le in.mov", "-output_ts_offset 100 in.ts", "-c:a libopus in.mkv"],
        [("-o out.mp4", 1.0, 2.0), ("-o out.webm --time 0.6 --duration 1", 0.4, 1)])
    func soundStaysInStep(input: String, cut: (options: String, onset: Double, end: Double)) throws {
        try folder.succeed(
            "make -f lavfi -i color=s=16x16:r=10:d=2 -f lavfi -i 'aevalsrc=gte(t\\,1)*sin(t*900)/2:d=2' -g 5 \(input); caustic apply in.* \(cut.options)"
        )
        let sound = try Movie("out.*", in: folder).sound
        #expect(abs(sound.onset - cut.onset) < 0.03 && abs(sound.end - cut.end) < 0.06, "\(sound)")
    }

    @Test(arguments: ["./-i", "concat:a", "%d.mp4", "a b;$(x).png", "- < in.mp4", "<(cat in.mp4)"])
    func aNameIsOnlyAName(name: String) throws {
        try folder.writeCounter(to: "in.mp4", frames: 3)
        let isPath = !name.contains("<")
        if isPath { try folder.write(folder.read("in.mp4"), to: name) }
        #expect(try folder.reds(of: isPath ? "'\(name)'" : name) == [0, 4, 8])
    }

    @Test(arguments: [
        ("printf '#EXTM3U\\n#EXTINF:1,\\nwhole.mp4\\n' > in.mp4", "a playlist is not supported"),
        ("printf 'ffconcat version 1.0\\nfile whole.mp4\\n' > in.mp4", "a playlist is not supported"),
        ("head -c 900 whole.mp4 > in.mp4", "moov atom not found"),
        ("make -f lavfi -i sine=d=1 in.mp4", "holds no video"),
        ("make -i whole.mp4 -c copy -movflags faststart a.mp4; head -c -300 a.mp4 > in.mp4", "truncated or damaged"),
        (
            "make -f lavfi -i testsrc=s=32x32:d=9 a.avi; head -c $(($(stat -c %s a.avi) / 2)) a.avi > in.mp4",
            "truncated"
        ),
        ("cp whole.mp4 in.mp4; PATH=/nowhere", "needs the package ffmpeg"),
    ])
    func failureIsNamedAndLeavesTheOldFile(setup: String, cause: String) throws {
        try folder.writeCounter(to: "whole.mp4", frames: 30)
        let result = try shell(
            #"make() { ffmpeg -v error "$@"; }; echo old > out.webp; \#(setup); caustic apply in.mp4 -o out.webp"#,
            in: folder)
        #expect(
            result.status == 1 && result.errors.hasPrefix("in.mp4: ") && result.errors.contains(cause),
            "\(result.errors)")
        #expect(try folder.read("out.webp") == Array("old\n".utf8) && !folder.contents.contains { $0.hasPrefix(".") })
    }

    @Test func soundThatChangesItsLayoutKeepsItsLength() throws {
        let part = "make -f lavfi -i color=s=16x16:r=10:d=2 -f lavfi -i sine=d=2 -c:a ac3"
        try folder.succeed(
            "\(part) -ac 2 a.ts; \(part) -ac 6 -output_ts_offset 2.1 b.ts; cat a.ts b.ts > in.ts; caustic apply in.ts -o out.mp4 2>/dev/null"
        )
        #expect(
            try Int(Movie("out.mp4", in: folder).describe("nb_read_frames", of: "a")).map {
                abs($0 - 4 * 44100 / 1024) < 12
            } == true)
        try folder.succeed("caustic apply a.ts --mute -o out.mp4")
        #expect(try Movie("out.mp4", in: folder).describe("codec_name", of: "a") == "")
    }

    @Test(arguments: [
        "-itsoffset 8 -i flat.png -f lavfi -i sine=d=10 -fps_mode passthrough in.mp4",
        "-i flat.png -vf scale=33:31,setsar=1 -c:v ffv1 -pix_fmt yuv420p10le -color_primaries bt2020 -color_trc arib-std-b67 in.mkv",
        "-i flat.png -f lavfi -i 'aevalsrc=0|0|0|0|0|0|0|0|0|0:d=1' -c:a pcm_s16le in.mkv",
        "-i flat.png -vf scale=1:1 -c:v ffv1 in.mkv",
    ])
    func oddVideosConvert(options: String) throws {
        try folder.succeed("make \(options); caustic apply in.* -e blur -p radius=0..1 -o out.mp4")
        #expect(try Movie("out.mp4", in: folder).describe("nb_read_frames") == "1")
    }

    @Test func wideColourKeepsItsAlpha() throws {
        let source =
            "-f lavfi -i color=red@0.5:s=8x8:d=0.1,format=rgba -c:v qtrle -color_primaries smpte432 -movflags write_colr"
        #expect(
            try abs(
                Bitmap(decoding: folder.succeed("make \(source) in.mov; caustic apply in.mov -o -").output)[0, 0].w
                    - 0.5) < 0.01)
    }

    @Test func anEncoderThatDiesIsAnError() throws {
        try folder.write("#!/bin/sh\necho 'Unknown encoder' >&2; exit 1\n".utf8, to: "bin/ffmpeg")
        let result = try shell(
            "chmod +x bin/ffmpeg; PATH=bin caustic apply flat.png --duration 100 -o out.mp4", in: folder)
        #expect(result.status == 1 && result.errors == "out.mp4: ffmpeg failed: Unknown encoder\n")
    }

    @Test(arguments: ["TERM", "KILL"]) func ffmpegDoesNotOutliveTheCommand(signal: String) throws {
        try folder.write("#!/bin/sh\necho $$ > started; exec sleep 600\n".utf8, to: "bin/ffmpeg")
        try folder.succeed(
            """
            chmod +x bin/ffmpeg; PATH=bin:$PATH "$CAUSTIC" apply flat.png --duration 100 -o out.mp4 &
            until [ -s started ]; do sleep 0.05; done
            { kill -\(signal) $!; wait $! || true; } 2>/dev/null
            """)
        let child = String(decoding: try folder.read("started").dropLast(), as: UTF8.self)
        try until { try !["S", "R"].contains(runProgram("ps", ["-o", "state=", child]).text.prefix(1)) }
        #expect(try folder.contents == ["bin", "bin/ffmpeg", "flat.png", "started"])
    }

    @Test func aClosedPipeEndsTheRunQuietly() throws {
        #expect(
            try folder.succeed("caustic apply flat.png -e water --duration 1e5 --format rgba -o - | head -c 10").output
                .count == 10)
    }

    @Test func aTerminalGetsAProgressBar() throws {
        let result = try folder.succeed(
            #"TERM=xterm script -qec '"$CAUSTIC" apply flat.png --duration 1 -o out.gif' /dev/null"#)
        #expect(
            result.text.contains("] 100%  30 frames, ") && result.text.contains("s left")
                && result.text.hasSuffix("\r\u{1b}[K"))
    }

    @Test(arguments: [(0, 600), (0, 0), (600, 0)])
    func joinedRecordingsPlayOneAfterTheOther(first: Int, second: Int) throws {
        for (name, start) in [("a", first), ("b", second)] {
            try folder.succeed(
                "ffmpeg -v error -f lavfi -i testsrc=s=32x32:r=10:d=1 -c:v mpeg2video -output_ts_offset \(start) \(name).ts"
            )
        }
        try folder.write(folder.read("a.ts") + folder.read("b.ts"), to: "joined.ts")
        try folder.succeed("caustic apply joined.ts -o out.mp4")
        let length = try #require(Double(try Movie("out.mp4", in: folder).describe("duration")))
        #expect(abs(length - 2) < 0.15)
    }
}
