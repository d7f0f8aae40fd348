import CausticImage
import CausticSupport

/// How a video's frames leave ffmpeg. Y′CbCr comes as it is stored, since ffmpeg's own conversion is either slow or two
/// levels out, and may not be needed at all.
struct VideoConversion: Sendable {
    enum Pixels {
        case yCbCr(YCbCrFormat)
        /// With straight alpha.
        case rgba(Bitmap.Depth)
    }

    static let none = VideoConversion(
        size: PixelSize(width: 1, height: 1), filters: ["scale=1:1:flags=neighbor"], pixels: .rgba(.eight),
        pixelFormat: "rgba", colorSpace: .sRGB)

    let size: PixelSize
    let filters: [String]
    let pixels: Pixels
    /// ffmpeg's name for the pixels.
    let pixelFormat: String
    let colorSpace: ColorSpace

    var frameBytes: Int {
        switch pixels {
        case .yCbCr(let format): format.planeSizes(for: size).reduce(0) { $0 + $1.area } * format.bytesPerSample
        case .rgba(let depth): size.area * depth.bytesPerPixel
        }
    }

    func frame(from memory: Memory) -> Frame {
        switch pixels {
        case .yCbCr(let format):
            return Frame(YCbCrPlanes(size: size, format: format, memory: memory), colorSpace: colorSpace)
        case .rgba(let depth):
            let plane = Plane(size: size, bytesPerPixel: depth.bytesPerPixel, memory: memory)
            let bitmap = Bitmap(plane, format: Bitmap.Format(depth: depth, alpha: .straight))
            return Frame(bitmap.detectingOpacity(), colorSpace: colorSpace)
        }
    }
}

extension VideoConversion {
    init(of video: Video) {
        let stream = video.stream
        let range = stream.isFullRange ? "full" : "limited"
        let matrix = stream.matrix.rawValue
        size = video.size
        colorSpace = stream.colors
        // A recording's size may change on its way, so there is always a scale.
        var scale = "scale=\(size.width):\(size.height):in_range=\(range):in_color_matrix=\(matrix)"
        let exactly = ":flags=bicubic+accurate_rnd+full_chroma_int"
        if let format = stream.yCbCrFormat.flatMap(video.geometry.format(afterFiltering:)), let name = stream.pixFmt {
            pixels = .yCbCr(format)
            pixelFormat = name
            scale += ":out_range=\(range):out_color_matrix=\(matrix)"
        } else if stream.isDeep || !colorSpace.isSRGB {
            pixels = .rgba(.sixteen)
            pixelFormat = "rgba64"
            // By way of planes it is three times as fast, and ffmpeg 8 gets small frames right.
            scale += exactly + ",format=gbrap16,scale"
        } else {
            pixels = .rgba(.eight)
            pixelFormat = "rgba"
            scale += exactly
        }
        filters = (stream.isInterlaced ? ["bwdif=mode=send_frame"] : []) + video.geometry.filters + [scale]
    }
}

extension VideoProbe.Stream {
    fileprivate var isFullRange: Bool { colorRange == "pc" || pixFmt?.hasPrefix("yuvj") == true }
    /// ffmpeg's names for samples of more than a byte end with their byte order, as do a few for packed ones.
    fileprivate var isDeep: Bool { ["le", "be"].contains(pixFmt?.suffix(2)) && pixFmt?.contains(/5[56]5/) == false }

    /// Nil for RGB, grey, alpha and the rarer kinds of subsampling.
    fileprivate var yCbCrFormat: YCbCrFormat? {
        guard !hasSeparateAlpha, let name = pixFmt?.wholeMatch(of: /yuvj?(\d{3})p(?:(\d+)le)?/),
            let subsampling = YCbCrFormat.Subsampling(rawValue: String(name.1))
        else { return nil }
        return YCbCrFormat(
            matrix: matrix, isFullRange: isFullRange, bits: name.2.flatMap { Int($0) } ?? 8, subsampling: subsampling,
            siting: YCbCrFormat.Siting.named[chromaLocation ?? ""] ?? .left)
    }

    /// Where the file does not say, players go by the size.
    fileprivate var matrix: YCbCrFormat.Matrix {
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
