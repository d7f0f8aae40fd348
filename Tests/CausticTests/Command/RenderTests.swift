import Caustic
import Testing

struct RenderTests {
    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
        try folder.write(
            "let width = 10.0\nColor(red: 1, green: 0, blue: 0).frame(width: width, height: 10)".utf8, to: "bar.swift")
    }

    private func picture(_ name: String) throws -> Bitmap { try Bitmap(contentsOf: URL(filePath: folder[name])) }

    @Test(arguments: [
        ("", 10, 10, 0), ("--size 30x20", 30, 20, 10), ("--size 30x", 30, 10, 10),
        ("--size 30x20 --scale 2", 60, 40, 20),
    ])
    func theSceneIsCentredOnTheCanvas(options: String, width: Int, height: Int, left: CGFloat) throws {
        #expect(try caustic("render bar.swift -o out.png \(options)", in: folder).status == 0)
        #expect(try picture("out.png").size == PixelSize(width: width, height: height))
        #expect(try picture("out.png").bounds().minX == left)
    }

    @Test func effectsAndTheBackgroundFollow() throws {
        #expect(
            try caustic("render bar.swift -o out.png --size 30x10 -e grayscale --background #00f", in: folder).status
                == 0)
        let out = try picture("out.png")
        #expect(out.has([0, 0, 1, 1], at: 0, 0) && out[15, 5].x == out[15, 5].y)
    }

    @Test func filesAreFoundBesideTheScene() throws {
        try folder.write("Image(\"dot\").colorEffect(Shader(file: \"swap.glsl\"))".utf8, to: "inner/scene.swift")
        try folder.write("vec4 colorEffect(vec2 p, vec4 c) { return c.bgra; }".utf8, to: "inner/swap.glsl")
        #expect(try caustic("render bar.swift -o inner/dot.png", in: folder).status == 0)
        #expect(try caustic("render inner/scene.swift -o out.png", in: folder).status == 0)
        #expect(try picture("out.png").has([0, 0, 1, 1], at: 5, 5))
    }

    @Test func eachRecordMakesAPictureAndOneFailureStopsNoOther() throws {
        try folder.write("{\"width\": 4}\n{\"width\": \"wide\"}\n{\"width\": 6}".utf8, to: "data.jsonl")
        let result = try caustic("render bar.swift --data data.jsonl -o card-%03d.png", in: folder)
        #expect(
            result.status == 1 && result.errors.hasPrefix("bar.swift:1:")
                && result.errors.contains("card-001.png was not written"))
        #expect(try [picture("card-000.png").width, picture("card-002.png").width] == [4, 6])
        #expect(try caustic("render bar.swift --data data.jsonl --set width=5 -o cards/", in: folder).status == 0)
        #expect(try picture("cards/bar-001.png").width == 5)
        let lost = try caustic("render bar.swift --data data.jsonl -o none/%d.png", in: folder)
        #expect(lost.status == 1 && lost.errors.split(separator: "\n").count == 1)
        #expect(try caustic("render bar.swift --data data.jsonl -o one.png", in: folder).status == 2)
    }

    @Test func aKeyThatNothingReadsGetsAWarning() throws {
        #expect(
            try caustic("render bar.swift -o out.png --set widht=3", in: folder).errors.contains(
                "did you mean 'width'?"))
    }

    @Test(arguments: [
        "render -o a.png", "render bar.swift", "render bar.swift -o a.png --set x",
        "render bar.swift -o a.png --view A", "render bar.swift -o a.png --scale 0",
        "apply --size 9x9 -o a.png --set a=b", "render - -o a.png --watch", "effects --dialect isf",
        "apply --size 9x9 --overlay bar.swift -o bar.swift --format png",
    ])
    func wrongUsageIsRefused(arguments: String) throws {
        #expect(try caustic(arguments, in: folder).status == 2)
    }

    @Test func anOverlayThatFeedsBackHasItsHistory() throws {
        let shader =
            "uniform sampler2D backbuffer; uniform vec2 resolution; "
            + "void main() { gl_FragColor = vec4(texture2D(backbuffer, vec2(0.5)).rgb + 10.0 / 255.0, 1); }"
        try folder.write("Color.red.effect(Shader(source: \"\(shader)\"))".utf8, to: "rise.swift")
        #expect(try caustic("apply --size 8x8 -o out.png --overlay rise.swift --time 0.3", in: folder).status == 0)
        #expect(try picture("out.png").has(SIMD4(100, 100, 100, 255) / 255, at: 4, 4))
    }

    @Test func anOverlayCoversTheFrameAndKeepsTheRest() throws {
        try folder.write(
            "Color.black.opacity(0.5).frame(width: side).frame(maxWidth: .infinity, alignment: .leading)".utf8,
            to: "shade.swift")
        #expect(try caustic("render bar.swift -o in.png --set width=30", in: folder).status == 0)
        #expect(
            try caustic("apply in.png -o out.png --overlay shade.swift --set side=5 --scale 2", in: folder).status == 0)
        #expect(
            try picture("out.png").has([0.5, 0, 0, 1], at: 9, 9)
                && picture("out.png").has([1, 0, 0, 1], at: 10, 9, within: 0))
    }

    @Test func anOverlayBlendsWithThePicture() throws {
        try folder.write("Color(red: 0, green: 1, blue: 0).blendMode(.screen)".utf8, to: "glow.swift")
        #expect(
            try shell("caustic render bar.swift -o - | caustic apply - -o out.png --overlay glow.swift", in: folder)
                .status == 0)
        #expect(try picture("out.png").has([1, 1, 0, 1], at: 5, 5))
    }

    @Test func anOverlayCanEraseThePicture() throws {
        try folder.write("Circle().blendMode(.destinationOut)".utf8, to: "hole.swift")
        let command =
            "caustic apply --size 20x20 --background white -o - | caustic apply - -o out.png --overlay hole.swift"
        #expect(try shell(command, in: folder).status == 0)
        #expect(try picture("out.png").has([0, 0, 0, 0], at: 10, 10))
        #expect(try picture("out.png").has([1, 1, 1, 1], at: 0, 0))
    }

    @Test func aWatchOutlivesErrorsAndRenames() throws {
        let script = """
            "$CAUSTIC" render bar.swift -o out.png --watch 2> log & trap "kill $!" EXIT
            runs() { for _ in $(seq 600); do [ "$(grep -c watching log)" -ge "$1" ] && return; sleep 0.05; done; exit 9; }
            runs 1; echo 'Image("dot"' > bar.swift
            runs 2; echo 'Image("dot")' > saved; mv saved bar.swift
            runs 3; caustic apply --size 7x3 -o dot.png
            for _ in $(seq 600); do [ "$(grep -c wrote log)" -ge 2 ] && exit; sleep 0.05; done; exit 9
            """
        try folder.write([], to: "log")
        #expect(try shell(script, in: folder).status == 0)
        #expect(try picture("out.png").size == PixelSize(width: 7, height: 3))
    }

    /// A copy at each change would pass the memory limit. Whether one is made is up to the optimiser, hence the
    /// command.
    @Test(arguments: [
        "var g = Array(repeating: 0, count: 8000); for x in 0..<8000 { g[x] = x }",
        "var d = [Int: Int](); for i in 0..<8000 { d[i, default: 0] += 1 }",
        #"var s = ""; for i in 0..<30000 { s += "\(i)," }"#,
        "var g: [Int] = []; for x in 0..<10000 { g += [x] }",
        "var g = Array(repeating: Array(repeating: 0, count: 4000), count: 2); for x in 0..<8000 { g[x % 2][x / 2] = x }",
        "struct S { var a: [Int] = []; mutating func add(_ x: Int) { a.append(x) } }\nvar s = S(); for i in 0..<8000 { s.add(i) }",
    ])
    func aCollectionChangesInPlace(source: String) throws {
        #expect(try caustic("render - -o -", input: Array((source + "\nColor.red").utf8)).errors == "")
    }
}
