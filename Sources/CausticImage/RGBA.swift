import CausticSupport

/// An sRGB colour with straight alpha, each part in 0...1.
package struct RGBA: Hashable, Sendable {
    package static let clear = RGBA(straight: .zero)
    package static let white = RGBA(straight: .one)

    /// SwiftUI's colours in the light scheme, as `0xRRGGBBAA`.
    private static let named: KeyValuePairs<String, UInt32> = [
        "black": 0x0000_00ff, "white": 0xffff_ffff, "clear": 0x0000_0000, "red": 0xff3b_30ff,
        "orange": 0xff95_00ff, "yellow": 0xffcc_00ff, "green": 0x34c7_59ff, "mint": 0x00c7_beff,
        "teal": 0x30b0_c7ff, "cyan": 0x32ad_e6ff, "blue": 0x007a_ffff, "indigo": 0x5856_d6ff,
        "purple": 0xaf52_deff, "pink": 0xff2d_55ff, "brown": 0xa284_5eff, "gray": 0x8e8e_93ff,
        "primary": 0x0000_00ff, "secondary": 0x3c3c_4399,
    ]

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
        guard let bits = Self.named.first(where: { $0.key == text.lowercased() })?.value ?? Self.hexadecimal(text)
        else {
            let nearest = Self.named.map(\.key).nearest(to: text).map { "did you mean '\($0)'?" }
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
