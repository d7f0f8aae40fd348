import CausticSupport

/// How a video's frames become bitmaps. Ordinary 8-bit video leaves ffmpeg as it is stored, in under half the bytes,
/// since ffmpeg's own conversion is either slow or two levels out.
struct VideoConversion: Sendable {
    static let none = VideoConversion(
        size: PixelSize(width: 1, height: 1), filters: ["scale=1:1:flags=neighbor"], planes: nil)

    /// In nits: what diffuse white is in HDR, by ITU-R BT.2408, and the light that becomes white here.
    private static let (referenceWhite, peak) = (203.0, 1000.0)

    let size: PixelSize
    let filters: [String]
    /// Nil where ffmpeg gives RGBA.
    let planes: YUV?

    var pixelFormat: String { planes.map { $0.isFullRange ? "yuvj420p" : "yuv420p" } ?? "rgba" }
    var frameBytes: Int { planes == nil ? size.area * 4 : YUV.byteCount(of: size) }

    func bitmap(from memory: Memory) throws -> Bitmap {
        try planes?.bitmap(from: memory, size: size)
            ?? Bitmap(size: size, depth: .eight, alpha: .straight, memory: memory).detectingOpacity()
    }
}

extension VideoConversion {
    init(_ stream: VideoProbe.Stream) {
        size = stream.shownSize
        let colours = YUV(
            matrix: Self.matrix(of: stream),
            isFullRange: stream.colorRange == "pc" || stream.pixFmt?.hasPrefix("yuvj") == true)
        let range = colours.isFullRange ? "full" : "limited"
        // A recording's size may change on its way, so there is always a scale.
        let scale = "scale=\(size.width):\(size.height):in_range=\(range):in_color_matrix=\(colours.matrix.rawValue)"
        let deinterlacing = stream.isInterlaced ? ["bwdif=mode=send_frame"] : []
        let hdrTransfer = stream.colorTransfer.flatMap { ["smpte2084", "arib-std-b67"].contains($0) ? $0 : nil }
        let isHDR = hdrTransfer != nil
        let primaries =
            stream.colorPrimaries.flatMap { ["bt2020", "smpte431", "smpte432"].contains($0) ? $0 : nil } ?? "bt709"

        if isHDR || primaries != "bt709" {
            // As elsewhere, the curve of ordinary video counts as sRGB's.
            let transfer = hdrTransfer ?? "iec61966-2-1"
            let matrix = colours.matrix == .bt601 ? "smpte170m" : colours.matrix == .bt709 ? "bt709" : "bt2020nc"
            let planar = stream.hasAlpha ? "gbrap" : "gbrp"
            // zscale takes no odd sides.
            let evening =
                ((stream.width ?? 0) | (stream.height ?? 0)) & 1 == 1 ? ["scale=ceil(iw/2)*2:ceil(ih/2)*2"] : []
            let source = "min=\(matrix):rin=\(range):tin=\(transfer):pin=\(primaries)"
            let toLinear = ["zscale=\(source):t=linear:p=bt709:npl=\(Self.referenceWhite)", "format=\(planar)f32le"]
            let toneMapping = isHDR ? ["tonemap=mobius:param=0.5:desat=0:peak=\(Self.peak / Self.referenceWhite)"] : []
            let fromLinear = ["zscale=t=iec61966-2-1", "format=\(planar)", "scale=\(size.width):\(size.height)"]
            (planes, filters) = (nil, deinterlacing + evening + toLinear + toneMapping + fromLinear)
        } else if ["yuv420p", "yuvj420p"].contains(stream.pixFmt), !stream.hasSeparateAlpha {
            (planes, filters) = (
                colours, deinterlacing + [scale + ":out_range=\(range):out_color_matrix=\(colours.matrix.rawValue)"]
            )
        } else {
            (planes, filters) = (nil, deinterlacing + [scale + ":flags=bicubic+accurate_rnd+full_chroma_int"])
        }
    }

    /// Where the file does not say, players go by the size.
    private static func matrix(of stream: VideoProbe.Stream) -> YUV.Matrix {
        switch stream.colorSpace {
        case "bt709", "smpte240m": .bt709
        case "bt470bg", "smpte170m", "fcc": .bt601
        case "bt2020nc", "bt2020c": .bt2020
        default: stream.width ?? 0 >= 1280 || stream.height ?? 0 > 576 ? .bt709 : .bt601
        }
    }
}
