import CausticSupport

/// An sRGB colour with straight alpha, each part in 0...1.
package struct RGBA: Hashable, Sendable {
    package static let clear = RGBA(straight: .zero)
    package static let black = RGBA(straight: [0, 0, 0, 1])
    package static let white = RGBA(straight: .one)

    package let straight: SIMD4<Double>

    package var alpha: Double { straight.w }
    package var premultiplied: SIMD4<Double> { straight * SIMD4(alpha, alpha, alpha, 1) }

    package init(straight: SIMD4<Double>) {
        self.straight = straight
    }

    /// From `0xRRGGBBAA`.
    package init(bits: UInt32) {
        straight = SIMD4<Double>((SIMD4(repeating: bits) &>> [24, 16, 8, 0]) & 255) / 255
    }

    /// Reads `#rgb`, `#rgba`, `#rrggbb`, `#rrggbbaa` or a name.
    package init(parsing text: String) throws {
        guard let bits = NamedColor(rawValue: text.lowercased())?.shades.light ?? Self.hexadecimal(text)
        else {
            let nearest = NamedColor.allCases.map(\.rawValue).nearest(to: text).map { "did you mean '\($0)'?" }
            let hint = nearest ?? "write #rgb, #rrggbb, #rrggbbaa or a name such as white"
            throw CausticError(.usage, "'\(text)' is not a colour; \(hint)")
        }
        self.init(bits: bits)
    }

    private static func hexadecimal(_ text: String) -> UInt32? {
        var digits = Array(text.dropFirst())
        guard text.hasPrefix("#"), digits.allSatisfy(\.isHexDigit) else { return nil }
        if digits.count <= 4 { digits = digits.flatMap { [$0, $0] } }
        if digits.count == 6 { digits += "ff" }
        return digits.count == 8 ? UInt32(String(digits), radix: 16) : nil
    }
}

extension UInt32 {
    /// Turns an 8-bit pixel of a bitmap into one of Cairo's, and back.
    @inlinable
    package var swappingRedAndBlue: UInt32 { self & 0xff00_ff00 | (self >> 16) & 0xff | (self & 0xff) << 16 }
}
