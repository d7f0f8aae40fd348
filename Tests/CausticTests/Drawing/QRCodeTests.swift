import Caustic
import Testing

/// The layout of a code is that of ISO/IEC 18004.
@Suite struct QRCodeTests {
    /// The smallest code, at three pixels a module.
    private struct Reading {
        private let picture: Bitmap

        init(_ code: some View) throws { picture = try code.drawn(87, 87) }

        /// The correction level's two bits, and the mask's three.
        var format: Int { (0..<5).reduce(0) { $0 << 1 | self[$1, 8] } ^ 0b10101 }

        /// Those of its first segment, which must be of bytes.
        var bytes: [UInt8] {
            get throws {
                var rest = bits[...]
                func take(_ count: Int) -> Int {
                    (0..<count).reduce(0) { number, _ in number << 1 | (rest.popFirst() ?? 0) }
                }
                try #require(take(4) == 0b0100)
                return (0..<take(8)).map { _ in UInt8(take(8)) }
            }
        }

        /// In pairs of columns from the right, up and down in turn.
        private var bits: [Int] {
            [20, 18, 16, 14, 12, 10].enumerated().flatMap { turn, right in
                let rows = (0..<21).filter { $0 != 6 && (right < 13 || $0 > 8) }
                return (turn.isMultiple(of: 2) ? rows.reversed() : rows).flatMap { y in
                    [right, right - 1].map { x in self[x, y] ^ (mask(x, y) == 0 ? 1 : 0) }
                }
            }
        }

        private subscript(x: Int, y: Int) -> Int { Int(picture[3 * (x + 4) + 1, 3 * (y + 4) + 1].w) }

        private func mask(_ x: Int, _ y: Int) -> Int {
            switch format & 7 {
            case 0: (x + y) % 2
            case 1: y % 2
            case 2: x % 3
            case 3: (x + y) % 3
            case 4: (y / 2 + x / 3) % 2
            case 5: x * y % 2 + x * y % 3
            case 6: (x * y % 2 + x * y % 3) % 2
            default: ((x + y) % 2 + x * y % 3) % 2
            }
        }
    }

    @Test(arguments: ["é€x", "a\0b"]) func itHoldsTheTextInUTF8(text: String) throws {
        for (level, bits) in zip(QRCode.CorrectionLevel.allCases, [0b01, 0b00, 0b11, 0b10]) {
            let reading = try Reading(QRCode(text, correctionLevel: level))
            #expect(try reading.bytes == Array(text.utf8) && reading.format >> 3 == bits)
        }
        #expect(try Reading(QRCode(text).environment(\.layoutDirection, .rightToLeft)).bytes == Array(text.utf8))
    }

    @Test func itIsASquareInTheForegroundStyleWithAQuietZone() throws {
        #expect(try QRCode("a").measured(offer(200, 58)) == size(58, 58))
        #expect(try QRCode("a").foregroundStyle(.pureBlue).drawn(58, 58).bounds(channel: 2) == rect(8, 8, 42, 42))
    }

    @Test func everyPixelIsDarkOrLight() throws {
        let picture = try QRCode("https://example.org").drawn(101, 101)
        #expect((0..<101 * 101).allSatisfy { [0, 1].contains(picture[$0 % 101, $0 / 101].w) })
    }

    @Test func aTextThatDoesNotFitIsRefused() throws {
        #expect(try QRCode(String(repeating: "a", count: 2331)).drawn(185, 185).bounds() == rect(4, 4, 177, 177))
        for count in [2332, 100_000] {
            let error = try failure { try QRCode(String(repeating: "a", count: count)).drawn(10, 10) }
            #expect(error.description.contains("\(count) bytes is too long for a QR code, which holds 2331"))
        }
        #expect(try failure { try QRCode("").drawn(10, 10) }.description.contains("needs some text"))
    }
}
