import CausticSupport

/// How a video's frames become bitmaps. Ordinary 8-bit video leaves ffmpeg as it is stored, in under half the bytes,
/// since ffmpeg's own conversion is either slow or two levels out.
struct VideoConversion: Sendable {
    /// What ffmpeg hands over.
    enum Pixels {
        case planes(YUV)
        case rgba
        /// At 16 bits, and in another colour space.
        case deepRGBA(ColorConverter)
    }

    static let none = VideoConversion(
        size: PixelSize(width: 1, height: 1), filters: ["scale=1:1:flags=neighbor"], pixels: .rgba)

    let size: PixelSize
    let filters: [String]
    let pixels: Pixels

    var pixelFormat: String {
        switch pixels {
        case .planes(let colours): colours.isFullRange ? "yuvj420p" : "yuv420p"
        case .rgba: "rgba"
        case .deepRGBA: "rgba64"
        }
    }

    var frameBytes: Int {
        switch pixels {
        case .planes: YUV.byteCount(of: size)
        case .rgba: size.area * 4
        case .deepRGBA: size.area * 8
        }
    }

    func bitmap(from memory: consuming Memory) throws -> Bitmap {
        switch pixels {
        case .planes(let colours): return try colours.bitmap(from: memory, size: size)
        case .rgba: return Bitmap(size: size, depth: .eight, alpha: .straight, memory: memory).detectingOpacity()
        case .deepRGBA(let converter):
            let deep = Bitmap(size: size, depth: .sixteen, alpha: .straight, memory: memory)
            return try converter.eightBitCopy(of: deep).detectingOpacity()
        }
    }
}

extension VideoConversion {
    init(of video: Video) {
        let stream = video.stream
        let colours = YUV(
            matrix: stream.matrix, isFullRange: stream.colorRange == "pc" || stream.pixFmt?.hasPrefix("yuvj") == true)
        let range = colours.isFullRange ? "full" : "limited"
        size = video.size
        // A recording's size may change on its way, so there is always a scale.
        var scale = "scale=\(size.width):\(size.height):in_range=\(range):in_color_matrix=\(colours.matrix.rawValue)"
        let exactly = ":flags=bicubic+accurate_rnd+full_chroma_int"
        if let converter = ColorConverter(from: stream.colors, depth: .sixteen) {
            pixels = .deepRGBA(converter)
            // By way of planes it is three times as fast, and ffmpeg 8 gets small frames right.
            scale += exactly + ",format=gbrap16,scale"
        } else if ["yuv420p", "yuvj420p"].contains(stream.pixFmt), !stream.hasSeparateAlpha {
            pixels = .planes(colours)
            scale += ":out_range=\(range):out_color_matrix=\(colours.matrix.rawValue)"
        } else {
            pixels = .rgba
            scale += exactly
        }
        filters = (stream.isInterlaced ? ["bwdif=mode=send_frame"] : []) + video.geometry.filters + [scale]
    }
}

extension VideoProbe.Stream {
    /// Where the file does not say, players go by the size.
    fileprivate var matrix: YUV.Matrix {
        switch colorSpace {
        case "bt709": .bt709
        case "bt470bg", "smpte170m": .bt601
        case "bt2020nc", "bt2020c": .bt2020
        case "smpte240m": .smpte240m
        case "fcc": .fcc
        default: width ?? 0 >= 1280 || height ?? 0 > 576 ? .bt709 : .bt601
        }
    }

    /// The primaries and curves of standard definition are near sRGB's, and are often tagged by habit, so they count as
    /// those.
    fileprivate var colors: ColorSpace {
        let primaries = ["film": 8, "bt2020": 9, "smpte431": 11, "smpte432": 12][colorPrimaries ?? ""]
        let curve = ["linear": 8, "smpte2084": 16, "arib-std-b67": 18][colorTransfer ?? ""]
        return ColorSpace(
            primaries: primaries.flatMap { Primaries.byCode[$0] } ?? .sRGB,
            curve: curve.flatMap { TransferCurve.byCode[$0] } ?? .sRGB)
    }
}
