import Caustic
import Testing

@Suite struct TimelineTests {
    let folder = try! TemporaryFolder()

    init() throws {
        try folder.write("void main() { gl_FragColor = vec4(u_time / 2.55, 0, 0, 1); }".utf8, to: "clock.glsl")
        try folder.write("void main() { gl_FragColor = vec4(u_level / 255.0, 0, 0, 1); }".utf8, to: "level.glsl")
    }

    @Test(arguments: ["cpu", "vulkan"]) func framesFallOnTheirTimes(backend: String) throws {
        #expect(
            try folder.reds(of: "-e clock.glsl --time 1 --duration 0.46 --fps 10 --backend \(backend)") == [
                100, 110, 120, 130, 140,
            ])
    }

    /// The eased values are those of the curves' Bézier polynomials at a half.
    @Test(arguments: [
        ("0..240", [0, 120, 240]), ("0..240 --loop", [0, 80, 160]), ("200..-200", [200, 0, 0]),
        ("0..200:easeIn", [0, 63, 200]),
        ("0..200:EASEOUT", [0, 137, 200]), ("0.0..2e2:easeInOut", [0, 100, 200]),
    ])
    func aParameterRuns(range: String, reds: [Int]) throws {
        #expect(try folder.reds(of: "-e level.glsl -p level=\(range) --duration 0.1") == reds)
    }

    @Test func coloursRunAndWholeNumbersStep() throws {
        try folder.write(
            "uniform int u_n; void main() { gl_FragColor = vec4(u_c.r + float(u_n) / 255.0, 0, 0, 1); }".utf8,
            to: "s.glsl")
        #expect(try folder.reds(of: "-e s.glsl -p c=black..#300 -p n=0..1 --duration 4 --fps 1") == [0, 17, 35, 52])
    }

    @Test(arguments: [
        ("-e level.glsl -p level=0..1 -o x.png", "needs a duration"),
        ("-e level.glsl -p level=0...5 --duration 1 -o x.gif", "two dots"),
        ("-e level.glsl -p level=0..1:easy --duration 1 -o x.gif", "unknown curve"),
        ("-e level.glsl -p level=0..a --duration 1 -o x.gif", "a number"),
        ("--duration 1 -o x.png", "apng"), ("--duration 1 -o x.jpg", "apng"), ("-o x.mp4", "needs a duration"),
        ("--duration 0.01 -o x.gif", "no frames"), ("--duration nan -o x.gif", "--duration takes"),
        ("--duration 1 --fps 1/0 -o x.gif", "--fps takes"),
    ])
    func wrongUsageIsNamed(arguments: String, cause: String) throws {
        let result = try caustic("apply --size 4x4 \(arguments)", in: folder)
        #expect(result.status == 2 && result.errors.contains(cause), "\(result.errors)")
    }

    @Test func tooManyFramesAreRefusedAtOnce() throws {
        #expect(
            try caustic("apply --size 4x4 --duration 1e7 -o x.gif", in: folder).errors.contains(
                "limit of 10000000 frames"))
    }

    @Test(
        arguments: ["mp4", "mkv", "ts"],
        [
            ("", Array(0..<20)), ("--time 0.5 --duration 0.3", [5, 6, 7]),
            ("--time 1.26 --duration 0.26", [12, 13, 14]), ("--time 1.95", [19]),
            ("--fps 2.5", [0, 4, 8, 12, 16]), ("--fps 20 --time 1.8", [18, 18, 19, 19]),
        ])
    func aClipIsTrimmedAndPaced(ending: String, cut: (options: String, frames: [Int])) throws {
        try folder.writeCounter(to: "in.\(ending)", frames: 20)
        #expect(try folder.reds(of: "in.\(ending) \(cut.options)") == cut.frames.map { 4 * $0 })
    }

    @Test func aStillIsTheFrameThatShowsAtItsTime() throws {
        try folder.writeCounter(to: "in.mkv", rate: "30", frames: 40, "-vf 'select=lt(n\\,3)+gt(n\\,35)' -fps_mode vfr")
        for (time, frame) in [(0.0, 0), (2.0 / 30, 2), (1, 2), (1.2, 36)] {
            #expect(
                try Bitmap(decoding: folder.succeed("caustic apply in.mkv --time \(time) -o -").output).bytes[0] == 4
                    * frame)
        }
        #expect(
            try caustic("apply in.mkv --time 9 -o x.png", in: folder).errors
                == "in.mkv: the clip ends at 1.333 s, so it has no frame at 9 s\n")
    }

    @Test func aTransitionJoinsTwoClips() throws {
        try folder.writeCounter(to: "a.mp4", frames: 5)
        try folder.writeCounter(to: "b.mkv", rate: "20", frames: 6)
        try folder.write(
            "vec4 transition(vec2 p) { return mix(getFromColor(p), getToColor(p), progress); }".utf8, to: "t.glsl")
        let expected = zip([0.0, 4, 8, 12, 16], [0.0, 8, 16, 20, 20]).enumerated().map {
            Int($1.0 + ($1.1 - $1.0) * Double($0) / 4)
        }
        #expect(try folder.reds(of: "a.mp4 -e t.glsl -p to=b.mkv") == expected)
    }

    @Test func feedbackSeesAClipsEarlierFrames() throws {
        try folder.writeCounter(to: "in.mp4", frames: 6)
        let sum = """
            /*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}], "PASSES": [{"TARGET": "sum", "PERSISTENT": true, "FLOAT": true}]}*/
            void main() { gl_FragColor = vec4(IMG_THIS_PIXEL(sum).r + IMG_THIS_PIXEL(inputImage).r, 0, 0, 1); }
            """
        try folder.write(sum.utf8, to: "sum.fs")
        #expect(try folder.reds(of: "in.mp4 -e sum.fs") == [0, 4, 12, 24, 40, 60])
        #expect(try folder.reds(of: "in.mp4 -e sum.fs --time 0.3") == [24, 40, 60])
    }

    @Test func scenesAndOverlaysReadEachFramesTime() throws {
        try folder.write(
            "Color(red: Date().timeIntervalSinceReferenceDate / 2.55, green: 0, blue: 0)".utf8, to: "clock.swift")
        #expect(try folder.reds(of: "--overlay clock.swift --time 2 --duration 0.3 --fps 10") == [200, 210, 220])
        let raw = try folder.succeed("caustic render clock.swift --size 1x1 --duration 2 --fps 1 --format rgba -o -")
            .output
        #expect(raw == [0, 0, 0, 255, 100, 0, 0, 255])
    }

    @Test(arguments: [
        (30000.0 / 1001, 30000, 1001), (29.97, 2997, 100), (25, 25, 1), (0.001, 1, 1000), (1.0 / 3, 1, 3),
        (1e9, 65535, 1),
    ])
    func ratesBecomeFractions(rate: Double, numerator: Int, denominator: Int) {
        let fraction = Fraction(nearest: rate, limit: 65535)
        #expect(fraction.numerator == numerator && fraction.denominator == denominator)
    }
}
