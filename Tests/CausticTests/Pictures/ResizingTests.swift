import Caustic
import Testing

struct ResizingTests {
    @Test(arguments: [[20, 13], [100, 70], [30, 64]], [Bitmap.Depth.eight, .sixteen])
    func stretchingAgreesWithImageMagick(sides: [Int], depth: Bitmap.Depth) throws {
        // Mid tones, so that neither filter's overshoot is clipped between its two passes.
        let noise = try Bitmap.noise(width: 48, height: 32)
        let original = try Bitmap(width: 48, height: 32, depth: depth) {
            noise[$0, $1] * [0.4, 0.4, 0.4, 0] + [0.3, 0.3, 0.3, 1]
        }
        let size = PixelSize(width: sides[0], height: sides[1])
        let expected = try ImageMagick.decode(
            original.encoded(as: .png), "-filter Lanczos -resize \(size)!", depth: .sixteen)
        #expect(try original.resized(to: size, fit: .fill).distance(to: expected) < (depth == .eight ? 0.6 : 0.05))
    }

    @Test(arguments: [(16, 16, 4, 0), (24, 10, 0, 3), (15, 16, 4, 0)])
    func coverAtTheSameScaleIsAnExactCropOfTheMiddle(width: Int, height: Int, left: Int, top: Int) throws {
        let original = try Bitmap.noise(width: 24, height: 16, isOpaque: true)
        let cropped = try original.resized(to: PixelSize(width: width, height: height), fit: .cover)
        #expect(cropped.size == PixelSize(width: width, height: height))
        #expect(cropped.distance { original[$0 + left, $1 + top] } == 0)
    }

    @Test func coverLosesWhatSticksOut() throws {
        let banded = try Bitmap(width: 120, height: 40) { x, _ in (25..<95).contains(x) ? [0, 1, 0, 1] : [1, 0, 0, 1] }
        let result = try banded.resized(to: PixelSize(width: 10, height: 10), fit: .cover)
        #expect(result.distance { _, _ in [0, 1, 0, 1] } == 0)
    }

    @Test(arguments: [true, false])
    func containLeavesClearBars(isWide: Bool) throws {
        let white = try Bitmap.flat(.one, width: isWide ? 40 : 20, height: isWide ? 20 : 40)
        let result = try white.resized(to: PixelSize(width: 12, height: 12), fit: .contain)
        #expect(result.alpha != .opaque)
        #expect(result.distance { (3..<9).contains(isWide ? $1 : $0) ? .one : .zero } == 0)
    }

    @Test(arguments: [7, 16, 25])
    func shrinkingAFineChequerGivesGrey(side: Int) throws {
        let chequer = try Bitmap(width: 96, height: 96) { ($0 + $1).isMultiple(of: 2) ? .one : [0, 0, 0, 1] }
        let result = try chequer.resized(to: PixelSize(width: side, height: side), fit: .fill)
        #expect(result.distance { _, _ in [0.5, 0.5, 0.5, 1] } < 3)
    }

    @Test(arguments: [7, 50])
    func colourUnderClearPixelsLeavesNoFringe(width: Int) throws {
        let half = try Bitmap(width: 20, height: 4, alpha: .straight) { x, _ in x < 10 ? [1, 0, 0, 1] : [0, 1, 0, 0] }
        let result = try half.resized(to: PixelSize(width: width, height: 4), fit: .fill).premultiplied()
        #expect(result.distance { result[$0, $1].w * SIMD4(1, 0, 0, 1) } == 0)
        #expect([result[0, 0].w, result[width - 1, 0].w] == [1, 0])
    }

    @Test(arguments: [Fit.cover, .contain, .fill])
    func anyShapeBecomesAnyOtherAndKeepsItsColour(fit: Fit) throws {
        let colour = SIMD4(0.2, 0.4, 0.6, 1)
        let shapes = [(1, 1), (1, 700), (700, 1), (2, 3), (31, 17)].map(PixelSize.init)
        for source in shapes {
            let original = try Bitmap.flat(colour, width: source.width, height: source.height)
            for target in shapes {
                let result = try original.resized(to: target, fit: fit)
                #expect(result.size == target)
                #expect(result.distance { fit == .contain && result[$0, $1].w == 0 ? .zero : colour } < 1e-9)
                #expect(result[(target.width - 1) / 2, (target.height - 1) / 2].w == 1, "\(source) to \(target)")
            }
        }
    }

    @Test(arguments: [
        (RequestedSize(width: 800, height: nil), "800x200"), (RequestedSize(width: nil, height: 50), "200x50"),
        (RequestedSize(width: 7, height: nil), "7x2"), (RequestedSize(width: 1, height: nil), "1x1"),
        (RequestedSize(width: 5, height: 9), "5x9"),
    ])
    func aMissingSideFollowsThePicture(request: RequestedSize, expected: String) {
        #expect(request.resolved(for: PixelSize(width: 400, height: 100)).description == expected)
    }
}
