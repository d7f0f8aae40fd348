import Glibc

/// How a stored value stands for light.
package enum TransferCurve: Hashable, Sendable {
    case sRGB
    /// Light is the value to this power.
    case power(Double)
    /// The two of ITU-R BT.2100.
    case perceptualQuantizer, hybridLogGamma

    /// In nits: diffuse white in HDR, by ITU-R BT.2408, and the display for which HLG is worked out.
    static let referenceWhite = 203.0
    static let peak = 1000.0

    /// By their numbers in ITU-T H.273. As in players, the curves of ordinary video count as sRGB's.
    package static let byCode: [Int: TransferCurve] = [
        1: .sRGB, 4: .power(2.2), 5: .power(2.8), 6: .sRGB, 7: .sRGB, 8: .power(1), 11: .sRGB, 12: .sRGB, 13: .sRGB,
        14: .sRGB, 15: .sRGB, 16: .perceptualQuantizer, 17: .power(2.6), 18: .hybridLogGamma,
    ]

    package var isHDR: Bool { self == .perceptualQuantizer || self == .hybridLogGamma }

    static func sRGBValue(of light: Double) -> Double {
        light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055
    }

    /// Diffuse white is 1.
    func light(of value: Double) -> Double {
        switch self {
        case .sRGB: return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
        case .power(let exponent): return pow(value, exponent)
        case .perceptualQuantizer:
            let root = pow(value, 1 / 78.84375)
            let share = pow(max(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root), 1 / 0.1593017578125)
            return share * 10_000 / Self.referenceWhite
        case .hybridLogGamma:
            let scene = value <= 0.5 ? value * value / 3 : (exp((value - 0.55991073) / 0.17883277) + 0.28466892) / 12
            // The display's gamma goes on each channel, as zimg has it, and not on their luminance.
            return pow(scene, 1.2) * Self.peak / Self.referenceWhite
        }
    }
}
