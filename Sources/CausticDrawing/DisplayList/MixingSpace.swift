import CausticImage
import CausticSupport
import Foundation

/// A colour space in which colours are interpolated.
package enum MixingSpace: Hashable, Sendable {
    case sRGB, linearSRGB
    /// Björn Ottosson's, in which equal steps look equal.
    case oklab

    private typealias Matrix = (SIMD3<Double>, SIMD3<Double>, SIMD3<Double>)

    private static let rgbToCones: Matrix = (
        [0.412_221_470_8, 0.536_332_536_3, 0.051_445_992_9], [0.211_903_498_2, 0.680_699_545_1, 0.107_396_956_6],
        [0.088_302_461_9, 0.281_718_837_6, 0.629_978_700_5]
    )
    private static let conesToLab: Matrix = (
        [0.210_454_255_3, 0.793_617_785, -0.004_072_046_8], [1.977_998_495_1, -2.428_592_205, 0.450_593_709_9],
        [0.025_904_037_1, 0.782_771_766_2, -0.808_675_766]
    )
    private static let labToCones: Matrix = (
        [1, 0.396_337_777_4, 0.215_803_757_3], [1, -0.105_561_345_8, -0.063_854_172_8],
        [1, -0.089_484_177_5, -1.291_485_548]
    )
    private static let conesToRGB: Matrix = (
        [4.076_741_662_1, -3.307_711_591_3, 0.230_969_929_2], [-1.268_438_004_6, 2.609_757_401_1, -0.341_319_396_5],
        [-0.004_196_086_3, -0.703_418_614_7, 1.707_614_701]
    )

    package static func linear(fromSRGB x: Double) -> Double {
        x <= 0.040_45 ? x / 12.92 : pow((x + 0.055) / 1.055, 2.4)
    }
    package static func sRGB(fromLinear x: Double) -> Double {
        x <= 0.003_130_8 ? 12.92 * x : 1.055 * pow(x, 1 / 2.4) - 0.055
    }

    /// Premultiplied, so that a clear colour adds nothing to a mix.
    package func coordinates(of color: RGBA) -> SIMD4<Double> {
        guard self != .sRGB else { return color.premultiplied }
        var parts = SIMD3(color.straight.x, color.straight.y, color.straight.z).map(Self.linear)
        if self == .oklab { parts = Self.product(Self.conesToLab, Self.product(Self.rgbToCones, parts).map(cbrt)) }
        return SIMD4(parts, 1) * color.alpha
    }

    /// Clamped to sRGB.
    package func color(at coordinates: SIMD4<Double>) -> RGBA {
        guard coordinates.w > 0 else { return .clear }
        var parts = SIMD3(coordinates.x, coordinates.y, coordinates.z) / coordinates.w
        if self == .oklab {
            let roots = Self.product(Self.labToCones, parts)
            parts = Self.product(Self.conesToRGB, roots * roots * roots)
        }
        if self != .sRGB { parts = parts.map(Self.sRGB) }
        return RGBA(straight: SIMD4(parts.map(\.saturated), coordinates.w.saturated))
    }

    package func mix(_ start: RGBA, with end: RGBA, by share: Double) -> RGBA {
        color(at: coordinates(of: start) * (1 - share) + coordinates(of: end) * share)
    }

    private static func product(_ matrix: Matrix, _ vector: SIMD3<Double>) -> SIMD3<Double> {
        SIMD3((matrix.0 * vector).sum(), (matrix.1 * vector).sum(), (matrix.2 * vector).sum())
    }
}

extension SIMD3<Double> {
    fileprivate func map(_ change: (Double) -> Double) -> Self { Self(change(x), change(y), change(z)) }
}
