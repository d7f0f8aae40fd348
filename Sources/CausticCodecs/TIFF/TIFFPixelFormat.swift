import CTIFF
import CausticImage
import CausticSupport

/// What a TIFF's samples mean, and how they become pixels.
struct TIFFPixelFormat {
    /// Where one channel of the pixels comes from.
    private struct Channel {
        let sample: Int
        /// The channel's value for each code.
        let table: [UInt16]
    }

    private static let mostSamples = 64

    let model: ColorModel
    let format: Bitmap.Format
    /// libtiff makes RGBA of what is subsampled or logarithmic.
    let isConvertedByLibrary: Bool
    let isLab: Bool
    private let photometric: Int32
    private let type: TIFFSampleType
    /// Of one pixel in one plane.
    private let samplesPerPixel: Int
    private let isPlanar: Bool
    private let storedAlpha: Bitmap.Alpha
    private var channels: [Channel] = []

    /// Floats hold light, and Lab is converted to light.
    var isLinear: Bool { isLab || type.isFloat }

    init(_ handle: TIFFHandle, directory: TIFFDirectory) throws {
        let samples = Int(handle.short(TIFFTAG_SAMPLESPERPIXEL))
        isPlanar = handle.short(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE
        samplesPerPixel = isPlanar ? 1 : samples
        let stated = handle.short(TIFFTAG_PHOTOMETRIC)
        let isRGBOnceDecoded =
            stated == PHOTOMETRIC_YCBCR && handle.short(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG && !isPlanar
        let isRGBUnstated = directory.fields[TIFFTAG_PHOTOMETRIC] == nil && stated == 0 && samples >= 3
        photometric = isRGBOnceDecoded || isRGBUnstated ? PHOTOMETRIC_RGB : stated
        isLab = photometric == PHOTOMETRIC_CIELAB || photometric == PHOTOMETRIC_ICCLAB
        isConvertedByLibrary = [PHOTOMETRIC_YCBCR, PHOTOMETRIC_LOGL, PHOTOMETRIC_LOGLUV].contains(photometric)
        guard !isConvertedByLibrary else {
            model = .rgb
            type = try TIFFSampleType(bits: 8, format: SAMPLEFORMAT_UINT)
            storedAlpha = .opaque
            format = Bitmap.Format(depth: .eight, alpha: .opaque)
            return
        }
        type = try TIFFSampleType(
            bits: Int(handle.short(TIFFTAG_BITSPERSAMPLE)), format: handle.short(TIFFTAG_SAMPLEFORMAT))

        model = try Self.model(of: photometric, inks: handle.short(TIFFTAG_INKSET))
        let colorCount = model == .cmyk ? 4 : model == .grey || photometric == PHOTOMETRIC_PALETTE ? 1 : 3
        guard (colorCount...Self.mostSamples).contains(samples) else {
            throw TIFF.failure("its kind of colour cannot have \(samples) samples in a pixel")
        }

        let alpha = Self.alpha(in: directory, samples: colorCount..<samples, model: model)
        guard alpha == nil || model != .cmyk else { throw TIFF.failure("CMYK with transparency is not supported") }
        storedAlpha = alpha?.kind ?? .opaque
        let fileDepth: Bitmap.Depth = type.bits > 8 ? .sixteen : .eight
        format = Bitmap.Format(
            depth: isLab ? .sixteen : fileDepth, alpha: alpha == nil ? .opaque : .straight,
            fileDepth: fileDepth)
        channels = try colorChannels(in: directory)
        if let alpha { channels.append(channel(alpha.sample, type.level)) }
    }

    /// In bytes.
    func rowSize(width: Int) -> Int { (width * samplesPerPixel * type.bits).dividedRoundingUp(by: 8) }

    /// Makes pixels from the top left corner of a block. `read` gives the bytes of one of its planes.
    func unpack(_ size: PixelSize, reading read: (_ plane: Int) throws -> Plane) throws -> Plane {
        var planes: [Int: Plane] = [:]
        let sources = try channels.map { channel in
            let index = isPlanar ? channel.sample : 0
            let plane = try planes[index] ?? read(index)
            planes[index] = plane
            return plane
        }
        var bitmap = try Bitmap(uninitialized: size, depth: format.depth, alpha: storedAlpha)
        switch format.depth {
        case .eight: try fill(&bitmap.plane, of: UInt8.self, from: sources)
        case .sixteen: try fill(&bitmap.plane, of: UInt16.self, from: sources)
        }
        bitmap = try bitmap.unpremultiplied()
        if isLab { try bitmap.plane.update(CIELab.linearSRGB) }
        return bitmap.plane
    }

    private static func model(of photometric: Int32, inks: Int32) throws -> ColorModel {
        switch photometric {
        case PHOTOMETRIC_MINISWHITE, PHOTOMETRIC_MINISBLACK: .grey
        case PHOTOMETRIC_RGB, PHOTOMETRIC_PALETTE, PHOTOMETRIC_CIELAB, PHOTOMETRIC_ICCLAB: .rgb
        case PHOTOMETRIC_SEPARATED where inks == INKSET_CMYK: .cmyk
        case PHOTOMETRIC_SEPARATED: throw TIFF.failure("inks other than CMYK are not supported")
        default: throw TIFF.failure("photometric interpretation \(photometric) is not supported")
        }
    }

    /// An extra sample of no stated meaning is a saved selection or a spot colour, unless the file says nothing at all.
    private static func alpha(in directory: TIFFDirectory, samples: Range<Int>, model: ColorModel)
        -> (sample: Int, kind: Bitmap.Alpha)?
    {
        guard let meanings = directory.fields[TIFFTAG_EXTRASAMPLES] else {
            return samples.count == 1 && model != .cmyk ? (samples.lowerBound, .straight) : nil
        }
        for (sample, meaning) in zip(samples, meanings.integers) {
            if meaning == EXTRASAMPLE_ASSOCALPHA { return (sample, .premultiplied) }
            if meaning == EXTRASAMPLE_UNASSALPHA { return (sample, .straight) }
        }
        return nil
    }

    private func colorChannels(in directory: TIFFDirectory) throws -> [Channel] {
        func inverse(of code: Int) -> Double { 1 - type.level(of: code) }
        switch photometric {
        case PHOTOMETRIC_MINISBLACK: return Array(repeating: channel(0, type.level), count: 3)
        case PHOTOMETRIC_MINISWHITE: return Array(repeating: channel(0, inverse), count: 3)
        case PHOTOMETRIC_SEPARATED: return (0..<4).map { channel($0, inverse) }
        case PHOTOMETRIC_PALETTE:
            let count = type.codeCount
            let map = directory.fields[TIFFTAG_COLORMAP].map { Array($0.integers.prefix(3 * count)) } ?? []
            guard map.count == 3 * count else { throw TIFF.failure("the palette is damaged") }
            // Some old writers fill the 16-bit entries with 8-bit values.
            let white = map.allSatisfy { $0 < 256 } ? 255.0 : 65535
            return (0..<3).map { index in channel(0) { Double(map[index * count + $0]) / white } }
        case PHOTOMETRIC_CIELAB, PHOTOMETRIC_ICCLAB:
            guard !type.isFloat, type.bits == 8 || type.bits == 16 else {
                throw TIFF.failure("Lab is supported only with integers of 8 or 16 bits")
            }
            let signBit = photometric == PHOTOMETRIC_CIELAB ? type.codeCount / 2 : 0
            let axes = [1, 2].map { channel($0) { Double(($0 ^ signBit) << (16 - type.bits)) / 65535 } }
            // Lightness has no sign, though libvips calls all three samples signed.
            return [channel(0) { Double($0) / Double(type.codeCount - 1) }] + axes
        default: return (0..<3).map { channel($0, type.level) }
        }
    }

    private func channel(_ sample: Int, _ level: (_ code: Int) -> Double) -> Channel {
        let maximum = Double(1 << format.depth.rawValue - 1)
        return Channel(sample: sample, table: (0..<type.codeCount).map { UInt16(level($0).saturated * maximum + 0.5) })
    }

    /// There is a source for each channel.
    @inline(__always)
    private func fill<Value: Sample>(_ pixels: inout Plane, of _: Value.Type, from sources: [Plane]) throws {
        let isPlainRGB = photometric == PHOTOMETRIC_RGB && !isPlanar && type.isUnsigned && type.bits == Value.bitWidth
        guard !isPlainRGB || channels.last?.sample != channels.count - 1 else {
            return try copy(sources[0], into: &pixels, of: Value.self)
        }
        let width = pixels.width
        try pixels.updateRows(as: Value.self) { y, row in
            if channels.count < 4 { row.update(repeating: .max) }
            for (index, channel) in channels.enumerated() {
                let table = channel.table
                let first = isPlanar ? 0 : channel.sample
                sources[index].withRow(y, as: UInt8.self) { source in
                    type.forEachCode(in: source.bytes, from: first, step: samplesPerPixel, count: width) { x, code in
                        row[unchecked: 4 &* x &+ index] = Value(truncatingIfNeeded: table[code])
                    }
                }
            }
        }
    }

    /// For samples that need no table. Four are loaded at once, so the last load may end in the memory's slack.
    @inline(__always)
    private func copy<Value: Sample>(_ source: Plane, into pixels: inout Plane, of _: Value.Type) throws {
        let pixelSize = rowSize(width: 1)
        try pixels.updateRows(as: SIMD4<Value>.self) { y, row in
            source.withRow(y, as: UInt8.self) { source in
                let bytes = source.bytes
                let opacity = SIMD4<Value>(0, 0, 0, storedAlpha == .opaque ? .max : 0)
                for x in row.indices {
                    let pixel = bytes.unsafeLoadUnaligned(
                        fromUncheckedByteOffset: x &* pixelSize, as: SIMD4<Value>.self)
                    row[unchecked: x] = pixel | opacity
                }
            }
        }
    }
}
