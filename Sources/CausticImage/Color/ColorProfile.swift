import CLCMS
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

    /// Nil for a damaged profile.
    init?(_ bytes: [UInt8]) {
        guard let handle = cmsOpenProfileFromMem(bytes, UInt32(clamping: bytes.count)) else { return nil }
        self.handle = handle
    }

    deinit { cmsCloseProfile(handle) }

    /// Returns false, and leaves the picture alone, if the profile cannot describe it.
    func convertToSRGB(_ picture: inout Bitmap, from model: ColorModel) throws -> Bool {
        try picture.makeUnique()
        let depth = picture.depth
        switch (cmsGetColorSpace(handle), model) {
        case (cmsSigRgbData, .rgb), (cmsSigRgbData, .grey):
            guard let transform = Transform(from: handle, as: .rgba(depth), to: .rgba(depth)) else { return false }
            // Most embedded profiles are sRGB itself, and converting those would only add rounding.
            if !transform.isIdentity(at: depth) { transform.apply(to: picture) }
        case (cmsSigGrayData, .grey):
            guard let transform = Transform(from: handle, as: .grey(depth), to: .rgba(depth)) else { return false }
            transform.apply(to: picture)
        case (cmsSigCmykData, .cmyk):
            guard let transform = Transform(from: handle, as: .invertedInks, to: .rgba(.eight)) else { return false }
            transform.apply(to: picture)
            picture = try picture.applying(MakeOpaque(), giving: .opaque)
        default:
            return false
        }
        return true
    }
}

/// Little CMS's description of a pixel, which its header builds with macros that Swift cannot import.
private struct PixelLayout {
    static let invertedInks = PixelLayout(space: PT_CMYK, channels: 4, depth: .eight, isInverted: true)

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

    func apply(to picture: Bitmap) {
        picture.size.forEachBand { band in
            let pixels = picture.memory.start + band.lowerBound * picture.bytesPerRow
            cmsDoTransform(handle, pixels, pixels, UInt32(band.count * picture.width))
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

private struct MakeOpaque: PixelOperation {
    func apply(to pixel: SIMD4<Float>, maximum: Float) -> SIMD4<Float> { SIMD4(pixel.x, pixel.y, pixel.z, maximum) }
}

/// Converts inverted CMYK that has no profile: each ink takes away its share of the light.
struct SubtractInks: PixelOperation {
    func apply(to pixel: SIMD4<Float>, maximum: Float) -> SIMD4<Float> {
        SIMD4(SIMD3(pixel.x, pixel.y, pixel.z) * (pixel.w / maximum), maximum)
    }
}
