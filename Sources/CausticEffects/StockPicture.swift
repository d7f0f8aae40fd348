import CausticImage

/// What stands for an input that a server does not have.
package enum StockPicture: Sendable {
    /// A spectrum, or a keyboard, with nothing going on.
    case black
    /// The wave of silence.
    case gray
    /// Shadertoy's: the spectrum in the bottom row, and the wave above it.
    case silence

    func bitmap() throws -> Bitmap {
        let levels: [UInt8] =
            switch self {
            case .black: [0, 0, 0]
            case .gray: [128, 128]
            case .silence: [128, 0]
            }
        let width = self == .silence ? 512 : 256
        return try Bitmap(
            size: PixelSize(width: width, height: levels.count), alpha: .opaque,
            pixels: levels.flatMap { repeatElement(SIMD4($0, $0, $0, 255), count: width) })
    }
}
