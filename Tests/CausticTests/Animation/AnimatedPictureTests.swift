import Caustic
import Foundation
import Testing

@Suite struct AnimatedPictureTests {
    let folder = try! TemporaryFolder()

    /// A square that moves over a ground, which is opaque in the first two frames and clear after them.
    private func writeSprite(fading: Bool) throws -> [Bitmap] {
        let frames = try [0, 1, 2, 2, 3].enumerated().map { number, place in
            try Bitmap(width: 21, height: 13, alpha: .straight) { x, y in
                (1 + 3 * place..<6 + 3 * place).contains(x) && (3..<8).contains(y)
                    ? SIMD4(1, Double(x) / 255, 0, 1) : fading && number > 1 ? .zero : SIMD4(0, 0.2, Double(y) / 255, 1)
            }
        }
        for (number, frame) in frames.enumerated() {
            try folder.write(frame.encoded(as: .png), to: "f-\(number + 1).png")
        }
        return frames
    }

    @Test(arguments: ["gif", "apng", "webp --quality 100"], [false, true])
    func losslessFormatsKeepEveryPixel(format: String, fading: Bool) throws {
        let (frames, name) = (try writeSprite(fading: fading), "out." + format.prefix { $0 != " " })
        try folder.succeed("caustic apply f-%d.png --fps 10 -o out.\(format)")
        // ImageMagick 6 blends each of a WebP's frames in, whatever the frame asks for.
        let theirs = name == "out.webp" && fading ? [] : [try Movie(name, in: folder).frames(width: 21, height: 13)]
        for read in try theirs + [folder.frames(of: name, width: 21, height: 13)] {
            #expect(try read.count == 5 && zip(read, frames).allSatisfy { try $0.visibleDistance(to: $1) == 0 })
        }
        #expect(try Movie(name, in: folder).delays == [100, 100, 100, 100, 100])
    }

    @Test(arguments: ["None", "Background", "Previous"], ["", "-interlace GIF"])
    func aGIFsDisposalIsImageMagicks(disposal: String, options: String) throws {
        let patches = "-page +2+2 xc:red -page +6+4 xc:lime -page +14+9 xc:blue"
        try folder.succeed(
            "convert -dispose None -size 20x16 xc:none -fill yellow -draw 'circle 9,8 9,2' -dispose \(disposal) -size 7x9 \(patches) \(options) in.gif"
        )
        let (ours, theirs) = (
            try folder.frames(of: "in.gif", width: 20, height: 16),
            try Movie("in.gif", in: folder).frames(width: 20, height: 16)
        )
        #expect(try ours.count == 4 && zip(ours, theirs).allSatisfy { try $0.visibleDistance(to: $1) == 0 })
    }

    @Test(arguments: ["-plays 0 in.apng", "-c:v libwebp_anim -lossless 1 in.webp"]) func ffmpegsAnimationsAreRead(
        options: String
    ) throws {
        let frames = try writeSprite(fading: true).prefix(3)
        try folder.succeed(
            "for n in 1 2 3; do convert f-$n.png PNG32:rgba-$n.png; done; make -i rgba-%d.png \(options)")
        let read = try folder.frames(of: "in.*", width: 21, height: 13)
        #expect(try read.count == 3 && zip(read, frames).allSatisfy { try $0.visibleDistance(to: $1) == 0 })
    }

    /// A GIF counts the plays after the first, and ImageMagick's `-loop` all of them.
    @Test(arguments: [0, 1, 3]) func delaysAndPlaysSurviveEveryFormat(plays: Int) throws {
        try folder.succeed(
            "convert -size 8x8 -loop \(plays) -delay 5 xc:red -delay 40 xc:lime -delay 0 xc:white -delay 12 xc:blue in.gif"
        )
        try folder.succeed(
            "caustic apply in.gif -o a.webp; caustic apply a.webp -o b.apng; caustic apply b.apng -o c.gif")
        for name in ["a.webp", "b.apng", "c.gif"] {
            #expect(try Movie(name, in: folder).delays == [50, 400, 100, 120], "\(name)")
        }
        func loop(_ name: String) throws -> [UInt8]? {
            let file = try folder.read(name)
            return file.firstRange(of: Array("NETSCAPE2.0".utf8)).map { Array(file[$0.upperBound...].prefix(4)) }
        }
        #expect(try loop("c.gif") == loop("in.gif"))
        #expect(try folder.read("a.webp")[42] == plays)
    }

    @Test func aLoopGoesRoundAgainToFillADuration() throws {
        try folder.succeed("convert -size 2x2 -delay 10 'xc:#010000' -delay 30 'xc:#020000' in.gif")
        #expect(try folder.reds(of: "in.gif --time 0.2 --duration 0.65") == [2, 1, 2, 1])
        try folder.succeed("caustic apply in.gif --time 0.2 --duration 0.65 -o out.gif")
        #expect(try Movie("out.gif", in: folder).delays == [200, 100, 300, 50])
    }

    @Test(arguments: [(30, 60), (50, 100), (60, 100), (240, 100), (7, 14)]) func aGIFLastsAsAsked(rate: Int, count: Int)
        throws
    {
        try folder.succeed("caustic apply --size 2x2 --background red --duration 2 --fps \(rate) -o out.gif")
        let delays = try Movie("out.gif", in: folder).delays
        #expect(delays.count == count && delays.reduce(0, +) == 2000 && delays.allSatisfy { $0 >= 20 })
    }

    @Test func aGIFOfManyColoursIsTrueAndDoesNotFlicker() throws {
        let source = """
            void main() {
                vec2 p = v_tex_coord;
                gl_FragColor = p.y > 0.8 ? vec4(0.2, 0.4, 0.6, 1) : vec4(p, p.x < 0.5 ? 0.3 : fract(u_time), 1);
            }
            """
        try folder.write(source.utf8, to: "s.glsl")
        let job = "--size 64x60 -e s.glsl --duration 1 --fps 5"
        try folder.succeed("caustic apply \(job) -o out.gif")
        let (frames, exact) = (
            try Movie("out.gif", in: folder).frames(width: 64, height: 60),
            try folder.frames(of: job, width: 64, height: 60)
        )
        for (frame, exact) in zip(frames, exact) {
            #expect(
                frame.cropped(to: PixelRect(columns: 0..<32, rows: 0..<60)).bytes
                    == frames[0].cropped(to: PixelRect(columns: 0..<32, rows: 0..<60)).bytes)
            #expect(frame.bytes.prefix(64 * 4 * 12) == exact.bytes.prefix(64 * 4 * 12))
            // ffmpeg 6 and later choose colours that are near in Oklab, and so a little further off in RGB.
            #expect(zip(frame.bytes, exact.bytes).map { abs(Int($0) - Int($1)) }.reduce(0, +) < 6 * frame.bytes.count)
        }
    }

    @Test func aFrameOfAll256ColoursIsExact() throws {
        let frames = try [0, 1].map { shift in
            try Bitmap(width: 257, height: 2) { x, y in SIMD4(Double((x + shift * y) % 256) / 255, 0, 0, 1) }
        }
        for (number, frame) in frames.enumerated() { try folder.write(frame.encoded(as: .png), to: "\(number).png") }
        try folder.succeed("caustic apply %d.png -o out.gif")
        #expect(try Movie("out.gif", in: folder).frames(width: 257, height: 2).map(\.bytes) == frames.map(\.bytes))
    }

    @Test(arguments: ["gif", "apng", "webp"]) func damageIsAnErrorOrAPictureButNeverACrash(format: String) throws {
        _ = try writeSprite(fading: true)
        try folder.succeed("caustic apply f-%d.png -o in.\(format)")
        let file = try folder.read("in.\(format)")
        func play(_ bytes: [UInt8]) throws {
            try folder.write(bytes, to: "damaged")
            let decoder = PictureDecoder(limit: PixelLimit(pixels: 1 << 16))
            guard
                case .clip(let clip) = try decoder.open(.file(folder["damaged"]), frameRate: 30, deadline: .never)
                    .footage
            else { return }
            try FrameSchedule(from: 0, lasting: nil, frameRate: nil, clip: clip).forEachFrame(deadline: .never) {
                _ = try $0.picture?.value()
            }
        }
        #expect(try failure { try play(file.dropLast(16)) }.description.contains("truncated"))
        var generator = SeededGenerator(seed: 8)
        for _ in 0..<400 {
            var damaged = file
            damaged[Int.random(in: 0..<file.count, using: &generator)] = [0, 1, 255, 127].randomElement(
                using: &generator)!
            do { try play(damaged) } catch { #expect(error is CausticError) }
        }
    }

    @Test func aLossyWebPLeavesNoTrail() throws {
        let source =
            "void main() { gl_FragColor = length(gl_FragCoord.xy - vec2(10.0 + 150.0 * u_time, 24)) < 7.0 ? vec4(1, 0, 0, 1) : vec4(0.2, 0.3, 0.5, 1); }"
        try folder.write(source.utf8, to: "s.glsl")
        try folder.succeed("caustic apply --size 128x48 -e s.glsl --duration 0.7 -o out.webp")
        let passed = try #require(folder.frames(of: "out.webp", width: 128, height: 48).last).cropped(
            to: PixelRect(columns: 0..<80, rows: 0..<48))
        #expect(passed.distance { _, _ in [0.2, 0.3, 0.5, 1] } < 8)
    }

    @Test func aFolderKeepsAnimations() throws {
        _ = try writeSprite(fading: false)
        try folder.succeed("caustic apply f-%d.png --format apng -o a.png; caustic apply a.png f-%d.png -o out/")
        #expect(try ["out/a.png", "out/f-%d.png"].map { try folder.reds(of: $0).count } == [5, 5])
    }

    @Test func numberedFilesNameAGapAndAWrongSize() throws {
        _ = try writeSprite(fading: false)
        let gap = try shell("rm f-3.png; caustic apply f-%d.png -o out.gif", in: folder)
        #expect(gap.status == 0 && gap.errors.contains("there is no 'f-3.png'"))
        let size = try shell("convert -size 3x3 xc:red f-3.png; caustic apply f-%d.png -o g-%02d.png", in: folder)
        #expect(size.errors == "f-3.png: this frame is 3x3, and the first is 21x13\n")
        #expect(try !folder.contents.contains { $0.hasPrefix("g-") || $0.hasPrefix(".") })
    }

    @Test func aRendererWritesAnAnimation() throws {
        struct Clock: View {
            @Environment(\.date) var date
            var body: some View {
                Color(red: date.timeIntervalSinceReferenceDate / 2.55, green: 0, blue: 0).frame(width: 3, height: 2)
            }
        }
        try ImageRenderer(content: Clock()).writeAnimation(
            to: URL(filePath: folder["out.gif"]), duration: 0.3, frameRate: 10, from: 1)
        #expect(try Movie("out.gif", in: folder).frames(width: 3, height: 2).map { $0.bytes[0] } == [100, 110, 120])
        let url = URL(filePath: folder["out.png"])
        #expect(
            try failure { try ImageRenderer(content: Clock()).writeAnimation(to: url, duration: 1) }.description
                .contains("apng"))
    }
}
