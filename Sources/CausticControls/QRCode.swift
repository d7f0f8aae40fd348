import CQRencode
import CausticDrawing
import CausticSupport
import CausticViews
import Foundation

/// A QR code of a text in UTF-8. It is a square that takes the proposal and the foreground style, as a shape does, and
/// includes its quiet zone, which is left clear.
///
/// A text that is empty or too long fails the picture that it is in.
public struct QRCode: View, PrimitiveView, Sendable {
    /// How much of the code can be damaged, and it still scans. A higher level holds less text.
    public enum CorrectionLevel: CaseIterable, Sendable {
        /// About 7%.
        case low
        /// About 15%.
        case medium
        /// About 25%.
        case quartile
        /// About 30%.
        case high
    }

    private let text: String
    private let correctionLevel: CorrectionLevel

    public init(_ text: String, correctionLevel: CorrectionLevel = .medium) {
        self.text = text
        self.correctionLevel = correctionLevel
    }

    package func expand(into children: inout [Child], in context: Context) {
        var context = context.at(bodyOf: ObjectIdentifier(Self.self)) { "QRCode" }
        // Strings are equal even where their bytes are not.
        let bytes = Array(text.utf8)
        let symbol = context.evaluate((bytes, correctionLevel)) {
            $0 == (bytes, correctionLevel)
        } _: {
            Result { try QRSymbol(encoding: bytes, at: correctionLevel) }
        }
        guard let symbol = context.attempt({ try symbol.get() }) else { return }
        // Every pixel is then dark or light, whatever the size.
        context.expand(symbol.fill(style: FillStyle(antialiased: false)), at: .content, into: &children)
    }
}

/// The dark modules, as one path, so that no seams show between them.
private struct QRSymbol: Shape {
    /// In modules.
    private static let quietZone = 4
    /// Of the largest code, in digits.
    private static let mostCharacters = 7089
    private static let loaded = Result {
        try LateLibrary(LibQRencode(), opening: open_LibQRencode, from: "libqrencode4")
    }

    /// In modules, with the quiet zone.
    private let side: Int
    private var modules = Path()

    var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }

    init(encoding bytes: [UInt8], at level: QRCode.CorrectionLevel) throws {
        let rows = try Self.rows(encoding: bytes, at: level)
        side = rows.count + 2 * Self.quietZone
        for (y, row) in rows.enumerated() {
            for run in row.split(separator: false) {
                modules.addRect(
                    CGRect(x: run.startIndex + Self.quietZone, y: y + Self.quietZone, width: run.count, height: 1))
            }
        }
    }

    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { Circle().sizeThatFits(proposal) }

    func path(in rect: CGRect) -> Path {
        let square = Circle().path(in: rect).boundingRect
        return modules.applying(CGAffineTransform(from: CGRect(x: 0, y: 0, width: side, height: side), to: square))
    }

    /// True is dark.
    private static func rows(encoding bytes: [UInt8], at level: QRCode.CorrectionLevel) throws -> [[Bool]] {
        guard !bytes.isEmpty else { throw CausticError(.failure, "a QR code needs some text") }
        let tooLong = CausticError(
            .limit,
            "a text of \(bytes.count) bytes is too long for a QR code, which holds \(level.capacity) at the correction level \(level)"
        )
        guard bytes.count <= mostCharacters else { throw tooLong }
        let library = try loaded.get().functions
        // As a string, runs of digits and capitals take less room. But a string ends at its first zero.
        let encoded =
            bytes.contains(0)
            ? library.QRcode_encodeData(Int32(bytes.count), bytes, 0, level.constant)
            : library.QRcode_encodeString(
                bytes.map(CChar.init(truncatingIfNeeded:)) + [0], 0, level.constant, QR_MODE_8, 1)
        guard let encoded else { throw tooLong }
        defer { library.QRcode_free(encoded) }
        let width = Int(encoded.pointee.width)
        return (0..<width).map { y in (0..<width).map { x in encoded.pointee.data[y * width + x] & 1 == 1 } }
    }
}

extension QRCode.CorrectionLevel {
    fileprivate var constant: QRecLevel {
        switch self {
        case .low: QR_ECLEVEL_L
        case .medium: QR_ECLEVEL_M
        case .quartile: QR_ECLEVEL_Q
        case .high: QR_ECLEVEL_H
        }
    }

    /// In bytes of any text, by ISO/IEC 18004.
    fileprivate var capacity: Int {
        switch self {
        case .low: 2953
        case .medium: 2331
        case .quartile: 1663
        case .high: 1273
        }
    }
}
