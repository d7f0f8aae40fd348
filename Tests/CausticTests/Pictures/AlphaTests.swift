import Caustic
import Testing

struct AlphaTests {
    private static let depths = [Bitmap.Depth.eight, .sixteen]

    /// Half a step in 255ths, and a little for single precision.
    private func rounding(at depth: Bitmap.Depth) -> Double { 0.51 / (depth == .eight ? 1 : 257) }

    @Test(arguments: depths)
    func premultiplyingScalesColourByAlpha(depth: Bitmap.Depth) throws {
        let straight = try Bitmap.noise(depth: depth)
        let result = try straight.premultiplied()
        #expect(result.alpha == .premultiplied)
        #expect(result.distance { RGBA(straight: straight[$0, $1]).premultiplied } < rounding(at: depth))
    }

    @Test(arguments: depths)
    func unpremultiplyingDividesColourByAlphaAndClamps(depth: Bitmap.Depth) throws {
        var stored = try Bitmap.noise(width: 48, height: 32, depth: depth)
        stored.alpha = .premultiplied
        let error = try stored.unpremultiplied().distance { x, y in
            let pixel = stored[x, y]
            return pixel.w == 0 ? .zero : SIMD4((0..<3).map { min(pixel[$0] / pixel.w, 1) } + [pixel.w])
        }
        #expect(error < rounding(at: depth))
    }

    @Test(arguments: depths, [1, 0.4])
    func aBackgroundFollowsPorterAndDuff(depth: Bitmap.Depth, alpha: Double) throws {
        let front = try Bitmap.noise(depth: depth)
        let result = try front.over(RGBA(straight: [0.2, 1, 0.6, alpha]))
        let error = result.distance { x, y in
            let pixel = front[x, y]
            let behind = SIMD4(0.2, 1, 0.6, 1) * (alpha * (1 - pixel.w))
            return SIMD4(pixel.x, pixel.y, pixel.z, 1) * pixel.w + behind
        }
        #expect(error < 2 * rounding(at: depth))
        #expect(result.alpha == (alpha == 1 ? .opaque : .premultiplied))
    }

    @Test func aClearBackgroundKeepsStraightSamples() throws {
        #expect(try Bitmap.noise().over(.clear).distance(to: .noise()) == 0)
    }

    @Test func changingACopyLeavesTheOriginal() throws {
        let original = try Bitmap.noise()
        #expect(try original.premultiplied().distance(to: original) > 0)
        #expect(try original.distance(to: .noise()) == 0)
    }

    @Test func sixteenBitsRoundToTheNearestEight() throws {
        let deep = try Bitmap.noise(depth: .sixteen)
        let reduced = try deep.converted(to: .eight)
        #expect(reduced.depth == .eight)
        #expect(reduced.distance(to: deep) < 0.5)
    }

    @Test(arguments: depths)
    func oneStepOfTransparencyInTheLastPixelIsNoticed(depth: Bitmap.Depth) throws {
        let almost = 1 - 1 / Double(1 << depth.rawValue - 1)
        let picture = try Bitmap(width: 19, height: 3, depth: depth, alpha: .straight) { x, y in
            [1, 1, 1, (x, y) == (18, 2) ? almost : 1]
        }
        #expect(picture.detectingOpacity().alpha == .straight)
    }
}
