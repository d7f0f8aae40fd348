import Caustic
import Testing

struct PNGWritingTests {
    private func png(_ bitmap: Bitmap, colors: Int) throws -> [UInt8] {
        var options = EncodingOptions()
        options.colorCount = colors
        return try PictureEncoder(format: .png, options: options).encode(bitmap)
    }

    @Test(arguments: [(1, 1), (2, 1), (3, 2), (4, 2), (5, 4), (16, 4), (17, 8), (256, 8)])
    func fewColoursAreExactAtTheLeastDepth(count: Int, bitDepth: UInt8) throws {
        let original = try Bitmap(width: 37, height: 9, alpha: .straight) { x, y in
            let number = Double((x + 37 * y) % count)
            return SIMD4(number / 255, 0.4, 1 - number / 255, number < 2 ? (1 + number) / 255 : 1)
        }
        let file = try png(original, colors: 256)
        #expect(Array(file[24...25]) == [bitDepth, 3])
        #expect(try ImageMagick.decode(file).distance(to: original) == 0)
    }

    @Test(arguments: [Bitmap.Depth.eight, .sixteen])
    func ditheringKeepsTheMeanAndLeavesFlatAreasFlat(depth: Bitmap.Depth) throws {
        let fill = SIMD4(0.8, 0.2, 0.4, 1)
        let original = try Bitmap(width: 256, height: 48, depth: depth, alpha: .straight) { x, y in
            y < 32 ? SIMD4(Double(x) / 255, 0.4, 0.4, 1) : y < 40 ? fill : .zero
        }
        let result = try ImageMagick.decode(png(original, colors: 12))
        #expect(Set((0..<256 * 48).map { result[$0 % 256, $0 / 256] }).count <= 12)
        #expect((0..<256 * 16).allSatisfy { result[$0 % 256, 32 + $0 / 256] == ($0 < 256 * 8 ? fill : .zero) })
        #expect((0..<256 * 32).allSatisfy { result[$0 % 256, $0 / 256].w == 1 })
        // Ten levels without a dither would be up to 12 out.
        for left in stride(from: 16, to: 240, by: 4) {
            let mean = (0..<128).reduce(0) { $0 + result[left + $1 % 4, $1 / 4].x } * 255 / 128
            #expect(abs(mean - (Double(left) + 1.5)) < 4)
        }
    }

    @Test func aPictureOfVeryManyColoursGetsAPalette() throws {
        let original = try Bitmap.noise(width: 300, height: 300)
        #expect(try ImageMagick.decode(png(original, colors: 2)).size == original.size)
    }

    /// Runs of every length from few colours give matches of every length and distance, and lopsided codes.
    @Test(arguments: [2, 7, 300, 12000], [Bitmap.Depth.eight, .sixteen])
    func runsAreExact(width: Int, depth: Bitmap.Depth) throws {
        var generator = SeededGenerator(seed: UInt64(width))
        for alpha in [Bitmap.Alpha.opaque, .straight] {
            var colour = SIMD4<Double>(0, 0, 0, 1)
            let original = try Bitmap(width: width, height: 72000 / max(width, 6), depth: depth, alpha: alpha) { _, _ in
                if generator.next() % 16 == 0 { colour.x = Double(generator.next().trailingZeroBitCount) / 64 }
                if alpha == .straight { colour.w = 1 - colour.x }
                return colour
            }
            #expect(try ImageMagick.decode(original.encoded(as: .png), depth: depth).distance(to: original) == 0)
        }
    }

    @Test func aSlantingGradientIsAboutAsSmallAsZlibMakesItUnfiltered() throws {
        let card = try Bitmap(width: 600, height: 315) { x, y in
            let along = (0.83 * Double(x) + 0.56 * Double(y)) / 680
            return SIMD4(0.1 + 0.2 * along, 0.6 - 0.3 * along, 0.4 + 0.1 * along, 1)
        }
        let samples = card.bytes.enumerated().filter { $0.offset % 4 < 3 }.map(\.element)
        let reference = PNGFile.deflate(samples)
        #expect(try card.encoded(as: .png).count < reference.count * 5 / 4)
    }
}
