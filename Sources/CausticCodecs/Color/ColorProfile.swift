import CLCMS
import CausticImage
import CausticSupport

/// The colours in which a decoder delivers its first three or four channels.
enum ColorModel {
    case rgb
    /// Three equal channels.
    case grey
    /// Four inks, inverted as Photoshop stores them and every other writer of JPEG follows.
    case cmyk
}

/// An embedded ICC profile, which converts pictures to sRGB.
final class ColorProfile {
    private let handle: cmsHPROFILE

    /// Nil for a damaged profile, or none.
    init?(_ bytes: [UInt8]) {
        guard !bytes.isEmpty, let handle = cmsOpenProfileFromMem(bytes, UInt32(clamping: bytes.count)) else {
            return nil
        }
        self.handle = handle
    }

    deinit { cmsCloseProfile(handle) }

    /// Nil if the profile cannot describe the picture.
    func convertToSRGB(_ strips: Strips, from model: ColorModel) throws -> Strips? {
        let depth = strips.format.depth
        let source: PixelLayout
        switch (cmsGetColorSpace(handle), model) {
        case (cmsSigRgbData, .rgb), (cmsSigRgbData, .grey): source = .rgba(depth)
        case (cmsSigGrayData, .grey): source = .grey(depth)
        case (cmsSigCmykData, .cmyk): source = .invertedInks(depth)
        default: return nil
        }
        guard let transform = Transform(from: handle, as: source, to: .rgba(depth)) else { return nil }
        // Most embedded profiles are sRGB itself, and converting those would only add rounding.
        if source == .rgba(depth), transform.isIdentity(at: depth) { return strips }
        return try strips.map { strip in
            var strip = strip
            try transform.apply(to: &strip.plane)
            return try model == .cmyk ? strip.madeOpaque() : strip
        }
    }

    var isSRGB: Bool {
        cmsGetColorSpace(handle) == cmsSigRgbData
            && Transform(from: handle, as: .rgba(.eight), to: .rgba(.eight))?.isIdentity(at: .eight) == true
    }
}

/// Little CMS's description of a pixel, which its header builds with macros that Swift cannot import.
private struct PixelLayout: Equatable {
    static func invertedInks(_ depth: Bitmap.Depth) -> Self {
        Self(space: PT_CMYK, channels: 4, depth: depth, isInverted: true)
    }
    static func rgba(_ depth: Bitmap.Depth) -> Self { Self(space: PT_RGB, channels: 3, depth: depth) }
    static func grey(_ depth: Bitmap.Depth) -> Self { Self(space: PT_GRAY, channels: 1, depth: depth) }

    let code: UInt32

    var isSixteenBits: Bool { code & 0b111 == 2 }

    private init(space: Int32, channels: UInt32, depth: Bitmap.Depth, isInverted: Bool = false) {
        let extra = 4 - channels
        code =
            UInt32(space) << 16 | (isInverted ? 1 << 13 : 0) | extra << 7 | channels << 3 | UInt32(depth.rawValue / 8)
    }
}

/// Converts in place, and leaves the fourth channel as it is. With no cache, threads can share it.
private final class Transform: @unchecked Sendable {
    private let handle: cmsHTRANSFORM

    init?(from profile: cmsHPROFILE, as source: PixelLayout, to target: PixelLayout) {
        let sRGB = cmsCreate_sRGBProfile()
        defer { cmsCloseProfile(sRGB) }
        // Little CMS would use coarse tables: far out at the edge of sRGB's gamut at 16 bits, and in grey's shadows.
        let finestGrid: Int32 = 255 << 16
        let exactness =
            target.isSixteenBits ? cmsFLAGS_NOOPTIMIZE : cmsGetColorSpace(profile) == cmsSigGrayData ? finestGrid : 0
        let (intent, flags) = (UInt32(INTENT_PERCEPTUAL), UInt32(cmsFLAGS_NOCACHE | exactness))
        guard let handle = cmsCreateTransform(profile, source.code, sRGB, target.code, intent, flags) else {
            return nil
        }
        self.handle = handle
    }

    deinit { cmsDeleteTransform(handle) }

    func apply(to plane: inout Plane) throws {
        let width = UInt32(plane.width)
        try plane.updateRows(as: UInt8.self) { _, row in
            row.withUnsafeMutableBytes { cmsDoTransform(handle, $0.baseAddress, $0.baseAddress, width) }
        }
    }

    func isIdentity(at depth: Bitmap.Depth) -> Bool {
        depth == .eight ? isIdentity(for: UInt8.self) : isIdentity(for: UInt16.self)
    }

    /// Whether a lattice of colours, closer in the shadows where curves differ most, stays within 1/255.
    private func isIdentity<Value: Sample>(for _: Value.Type) -> Bool {
        let step = Value.max / 255
        let levels = [0, 4, 12, 30, 64, 128, 192, 255].map { Value($0) * step }
        let colours = levels.flatMap { red in levels.flatMap { green in levels.map { SIMD4(red, green, $0, 0) } } }
        var converted = colours
        converted.withUnsafeMutableBytes {
            cmsDoTransform(handle, $0.baseAddress, $0.baseAddress, UInt32(colours.count))
        }
        return zip(colours, converted).allSatisfy { (pointwiseMax($0, $1) &- pointwiseMin($0, $1)).max() <= step }
    }
}
