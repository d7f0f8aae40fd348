import Caustic
import Foundation
import Testing

/// A clip's Y′CbCr, on its way through with and without RGB.
struct VideoPlaneTests {
    private let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder() }

    /// Each sample from its place in its own plane.
    private func planes(
        _ format: YCbCrFormat, size: PixelSize,
        _ sample: @escaping @Sendable (_ plane: Int, _ x: Int, _ y: Int) -> Double
    )
        throws -> YCbCrPlanes
    {
        let planes = try format.planeSizes(for: size).enumerated().map { index, size in
            var plane = try Plane(uninitialized: size, bytesPerPixel: format.bytesPerSample)
            if format.bits > 8 {
                try plane.updateRows(as: UInt16.self) { y, row in
                    for x in row.indices { row[x] = UInt16(sample(index, x, y).rounded()) }
                }
            } else {
                try plane.updateRows(as: UInt8.self) { y, row in
                    for x in row.indices { row[x] = UInt8(sample(index, x, y).rounded()) }
                }
            }
            return plane
        }
        return YCbCrPlanes(planes, format: format)
    }

    private func samples(of plane: Plane) -> [[UInt8]] {
        (0..<plane.height).map { plane.withRow($0, as: UInt8.self) { row in row.indices.map { row[$0] } } }
    }

    /// BT.709's equations, for chroma that rises evenly, which any good filter keeps.
    @Test(arguments: [(YCbCrFormat.Siting.left, 0.0, 0.5), (.center, 0.5, 0.5), (.topLeft, 0, 0)])
    func chromaIsInterpolatedFromWhereItIsSited(siting: YCbCrFormat.Siting, left: Double, top: Double) throws {
        let format = YCbCrFormat(matrix: .bt709, isFullRange: false, bits: 10, siting: siting)
        let picture = try planes(format, size: PixelSize(width: 21, height: 19)) { plane, x, y in
            [500, 412 + 20 * Double(x), 412 + 20 * Double(y)][plane]
        }
        let inside = try Frame(picture).bitmap().cropped(to: PixelRect(columns: 4..<17, rows: 4..<15))
        #expect(inside.depth == .sixteen)
        let distance = inside.distance { x, y in
            let luma = (500.0 - 64) / 876
            let blue = luma + 1.8556 * (10 * (Double(x + 4) - left) - 100) / 896
            let red = luma + 1.5748 * (10 * (Double(y + 4) - top) - 100) / 896
            return [red, (luma - 0.2126 * red - 0.0722 * blue) / 0.7152, blue, 1]
        }
        #expect(distance < 0.02)
    }

    @Test(
        arguments: [
            YCbCrFormat(matrix: .bt601, isFullRange: true, siting: .center),
            YCbCrFormat(matrix: .bt709, isFullRange: false, bits: 10, subsampling: .across),
            YCbCrFormat(matrix: .bt601, isFullRange: false, subsampling: .none), .standard,
        ], [(64, 48), (31, 27), (100, 75)])
    func planesAreResizedAndConvertedAsTheirColoursWouldBe(format: YCbCrFormat, size: (Int, Int)) throws {
        let factors = SIMD2<Double>(format.subsampling == .none ? 1 : 2, format.subsampling == .acrossAndDown ? 2 : 1)
        let picture = try planes(format, size: PixelSize(width: 64, height: 48)) { plane, x, y in
            let place = SIMD2(Double(x), Double(y)) * (plane == 0 ? .one : factors)
            return (128 + 30 * sin(place.x / 9 + Double(plane)) * cos(place.y / 11)) * (format.bits > 8 ? 4 : 1)
        }
        let target = PixelSize(width: size.0, height: size.1)
        let framing = Framing(size: RequestedSize(width: size.0, height: size.1))
        let kept = try Frame(picture).framed(
            by: framing.layout(for: picture.size, limit: .standard), keeping: .standard)
        #expect(kept.standardPlanes != nil)
        let inside = PixelRect(columns: 2..<size.0 - 2, rows: 2..<size.1 - 2)
        let expected = try Frame(picture).bitmap().resized(to: target, fit: .cover)
        #expect(try kept.bitmap().cropped(to: inside).distance(to: expected.cropped(to: inside)) < 5)
    }

    @Test func anOverlayChangesOnlyTheSamplesThatItCovers() throws {
        let size = PixelSize(width: 41, height: 31)
        // Many of these colours are outside RGB, and would not survive a trip through it.
        let picture = try planes(.standard, size: size) { plane, x, y in Double((x * 37 + y * 101 + plane * 53) % 256) }
        let label = try Bitmap(width: 41, height: 31, alpha: .premultiplied) { x, y in
            (10..<30).contains(x) && (8..<20).contains(y) ? [0.6, 0, 0, 0.6] : .zero
        }
        let covered = try #require(Overlay(label).cover(Frame(picture)).standardPlanes)
        // Red in BT.709.
        for (index, red) in [62.6, 102.3, 240].enumerated() {
            let (before, after) = (samples(of: picture.planes[index]), samples(of: covered.planes[index]))
            let step = index == 0 ? 1 : 2
            for y in before.indices {
                for x in before[y].indices {
                    if (12..<28).contains(x * step), (8..<20).contains(y * step) {
                        #expect(abs(Double(after[y][x]) - (0.6 * red + 0.4 * Double(before[y][x]))) <= 1)
                    } else if !(10...30).contains(x * step) || !(8..<20).contains(y * step) {
                        #expect(after[y][x] == before[y][x])
                    }
                }
            }
        }
    }

    @Test(arguments: ["", "--overlay label.swift", "--overlay glass.swift", "--crop 0,0,64x32"])
    func coloursOutsideRGBSurviveWhenNothingNeedsRGB(options: String) throws {
        try folder.write("Color.red.frame(width: 4, height: 4)".utf8, to: "label.swift")
        try folder.write("Text(\"a\").background(.ultraThinMaterial)".utf8, to: "glass.swift")
        try folder.succeed(
            "make -f lavfi -i color=s=64x48:d=0.2,format=yuv420p,geq=lum=30:cb=230:cr=20,setparams=colorspace=bt709 -colorspace bt709 -crf 0 in.mp4"
        )
        try folder.succeed(
            "caustic apply in.mp4 -o out.mp4 \(options) && make -i out.mp4 -vf crop=2:2:0:0 -frames 1 -f rawvideo out.yuv"
        )
        #expect(try zip(folder.read("out.yuv"), [30, 30, 30, 30, 230, 20]).allSatisfy { abs(Int($0) - $1) <= 1 })
    }

    @Test(arguments: [("left", 0), ("center", 1), ("topleft", 2)])
    func chromaKeepsItsSamplesAndItsSiting(siting: String, code: Int) throws {
        let stripes =
            "color=s=64x48:d=0.2,format=yuv420p,geq=lum=128:cb=96+64*mod(X\\\\,2):cr=128,setparams=colorspace=bt709"
        try folder.succeed(
            "make -f lavfi -i \"\(stripes)\" -colorspace bt709 -bsf:v h264_metadata=chroma_sample_loc_type=\(code) -crf 0 in.mp4"
        )
        try folder.succeed(
            "caustic apply in.mp4 -o out.mp4 --quality 100 && make -i out.mp4 -frames 1 -f rawvideo out.yuv")
        try folder.succeed(
            "ffprobe -v error -show_entries stream=chroma_location -of csv=p=0 out.mp4 | grep -x \(siting)")
        let blue = try folder.read("out.yuv")[(64 * 48)...].prefix(32)
        #expect(blue.enumerated().allSatisfy { abs(Int($1) - (96 + 64 * ($0 % 2))) <= 6 })
    }

    @Test func tenBitsReachTheEffects() throws {
        try folder.succeed(
            "make -f lavfi -i color=s=64x16:d=0.1,format=yuv420p10le,geq=lum=64+X:cb=512:cr=512 -c:v ffv1 in.mkv")
        try folder.write(
            "void main() { gl_FragColor = vec4(texture(u_texture, v_tex_coord).rgb * 12.0, 1); }".utf8, to: "gain.glsl")
        try folder.succeed("caustic apply in.mkv -o out.png -e gain.glsl")
        let distance = try Bitmap(decoding: folder.read("out.png")).distance { x, _ in
            SIMD4(SIMD3(repeating: 12 * Double(x) / 876), 1)
        }
        #expect(distance < 0.1)
    }
}
