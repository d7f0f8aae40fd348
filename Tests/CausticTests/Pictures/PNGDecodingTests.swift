import Caustic
import Testing

struct PNGDecodingTests {
    private static let layouts: [(PNGFile.ColourType, Int)] =
        [1, 2, 4, 8, 16].map { (.grey, $0) } + [8, 16].flatMap { [(.rgb, $0), (.greyAlpha, $0), (.rgba, $0)] }

    @Test(arguments: layouts, [false, true])
    func everyColourTypeAndDepthIsExact(layout: (type: PNGFile.ColourType, depth: Int), isInterlaced: Bool) throws {
        let maximum = 1 << layout.depth - 1
        let channels =
            switch layout.type {
            case .grey, .palette: 1
            case .greyAlpha: 2
            case .rgb: 3
            case .rgba: 4
            }
        func samples(x: Int, y: Int) -> [Int] { (0..<channels).map { (x * 7919 + y * 4099 + $0 * 12347) & maximum } }

        let file = PNGFile(type: layout.type, depth: layout.depth, isInterlaced: isInterlaced)
        let picture = try Bitmap(decoding: file.bytes(samples: samples))
        let error = picture.distance { x, y in
            let values = samples(x: x, y: y).map { Double($0) / Double(maximum) }
            let colour = channels < 3 ? SIMD3(repeating: values[0]) : SIMD3(values[..<3])
            return SIMD4(colour, channels.isMultiple(of: 2) ? values[channels - 1] : 1)
        }
        #expect(error < 1e-9)
        #expect(picture.size == PixelSize(width: file.width, height: file.height))
        #expect(picture.depth == (layout.depth == 16 ? .sixteen : .eight))
        #expect(picture.alpha == (channels.isMultiple(of: 2) ? .straight : .opaque))
    }

    @Test(arguments: [1, 2, 4, 8], [false, true])
    func paletteEntriesPastTheTransparencyTableAreOpaque(depth: Int, isInterlaced: Bool) throws {
        let count = 1 << depth
        let palette = (0...UInt8(count - 1)).map { (index: UInt8) in [index, ~index, index &* 37] }
        let alphas = (0..<count / 2).map { UInt8($0 * 2 + 1) }
        func entry(x: Int, y: Int) -> Int { (x * 23 + y * 5) % count }

        let file = PNGFile(
            type: .palette, depth: depth, isInterlaced: isInterlaced,
            chunks: [("PLTE", palette.flatMap(\.self)), ("tRNS", alphas)])
        let error = try Bitmap(decoding: file.bytes { [entry(x: $0, y: $1)] }).distance { x, y in
            let index = entry(x: x, y: y)
            return SIMD4((palette[index] + [index < alphas.count ? alphas[index] : 255]).map { Double($0) / 255 })
        }
        #expect(error < 1e-9)
    }

    @Test(arguments: [PNGFile.ColourType.grey, .rgb], [8, 16])
    func oneColourMayStandForClear(type: PNGFile.ColourType, depth: Int) throws {
        let channels = type == .grey ? 1 : 3
        let key = (0..<channels).flatMap { _ in UInt16(2).bigEndianBytes }
        let file = PNGFile(width: 4, height: 1, type: type, depth: depth, chunks: [("tRNS", key)])
        let picture = try Bitmap(decoding: file.bytes { x, _ in Array(repeating: x, count: channels) })
        #expect((0..<4).map { picture[$0, 0].w } == [1, 1, 0, 1])
    }

    @Test(arguments: [("gAMA", [0, 0, 0xb1, 0x8f]), ("sBIT", [4, 4, 4]), ("bKGD", [0, 255, 0, 0, 0, 0])])
    func colourHintsAreIgnored(name: String, data: [Int]) throws {
        let file = PNGFile(chunks: [(name, data.map { UInt8($0) })]).bytes { _, _ in [51, 102, 153] }
        #expect(try Bitmap(decoding: file).distance { _, _ in [0.2, 0.4, 0.6, 1] } < 1e-9)
    }

    @Test func anAlphaChannelThatIsFullEverywhereIsOpaque() throws {
        #expect(try Bitmap(decoding: PNGFile(type: .rgba).bytes { [$0, $1, 0, 255] }).alpha == .opaque)
    }
}
