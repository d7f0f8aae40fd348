import CausticImage

/// What a picture's samples mean, by the numbers of ITU-T H.273. The file may state them, and so may the coded data.
struct CodePoints: Equatable, Sendable {
    private static let unspecified = 2
    private static let matrixFromPrimaries = 12
    private static let matricesByPrimaries: [Int: YCbCrFormat.Matrix] = [
        1: .bt709, 2: .bt709, 4: .bt601, 6: .smpte240m, 7: .smpte240m, 9: .bt2020, 12: .displayP3,
    ]
    private static let unsupportedMatrices = [
        10: "constant luminance", 11: "Y′D′zD′x", 13: "constant luminance", 14: "ICtCp", 15: "IPT-C2", 16: "YCgCo-R",
        17: "YCgCo-R",
    ]

    var primaries = unspecified
    var transfer = unspecified
    var matrix = unspecified
    var isFullRange: Bool

    /// Nil where it names neither primaries nor a curve.
    var colorSpace: ColorSpace? {
        let primaries = Primaries.byCode[primaries]
        let curve = TransferCurve.byCode[transfer]
        guard primaries != nil || curve != nil else { return nil }
        return ColorSpace(primaries: primaries ?? .sRGB, curve: curve ?? .sRGB)
    }

    var yCbCrMatrix: YCbCrFormat.Matrix {
        get throws {
            let known: YCbCrFormat.Matrix? =
                switch matrix {
                case 0: .identity
                case Self.unspecified: .bt601
                case 8: .yCgCo
                case Self.matrixFromPrimaries: Self.matricesByPrimaries[primaries]
                default: YCbCrFormat.Matrix.byCode[matrix]
                }
            if let known { return known }
            throw HEIFError.unsupported("colour in \(Self.unsupportedMatrices[matrix] ?? "matrix \(matrix)")")
        }
    }

    /// With the other's numbers where these say nothing.
    func completed(by other: CodePoints) -> CodePoints {
        var result = self
        for number in [\Self.primaries, \.transfer, \.matrix] where self[keyPath: number] == Self.unspecified {
            result[keyPath: number] = other[keyPath: number]
        }
        return result
    }
}
