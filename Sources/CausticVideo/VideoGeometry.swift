import CausticImage
import CausticSupport
import Glibc

/// How a video's stored frames are cropped, stretched and turned to be shown.
///
/// Each version of ffmpeg heeds more of this than the last, so Caustic reads the container and does it all itself.
struct VideoGeometry: Sendable {
    private let stored: PixelSize
    private var crop: PixelRect
    /// How much wider than high a pixel is.
    private var stretch: Double
    private var isMirrored = false
    /// In degrees anticlockwise, after any mirroring.
    private var rotation = 0.0

    /// Upright, and with square pixels.
    var size: PixelSize {
        let width = Double(crop.size.width) * stretch.clamped(to: 0.1...10)
        let size = PixelSize(width: Int(width.rounded()), height: crop.size.height)
        return quarterTurns?.isMultiple(of: 2) == false ? size.transposed : size
    }

    /// All but the stretch. Where ffmpeg has cropped a frame already, the crop here does nothing.
    var filters: [String] {
        let cropping = "crop=min(iw\\,\(crop.size.width)):min(ih\\,\(crop.size.height)):\(crop.x):\(crop.y):exact=1"
        let turns = [[], ["transpose=cclock"], ["hflip", "vflip"], ["transpose=clock"]]
        return (crop.size == stored ? [] : [cropping]) + (isMirrored ? ["hflip"] : [])
            + (quarterTurns.map { turns[$0] } ?? ["rotate=\(-rotation)*PI/180"])
    }

    /// The format of planes that have passed through `filters`. Nil if their subsampling cannot be turned so.
    func format(afterFiltering stored: YCbCrFormat) -> YCbCrFormat? {
        guard let quarterTurns, quarterTurns.isMultiple(of: 2) || stored.subsampling != .across else { return nil }
        var format = stored
        format.siting = stored.siting.cropped(x: crop.x, y: crop.y)
        var size = crop.size
        if isMirrored { format.siting = format.siting.mirrored(width: size.width) }
        for _ in 0..<quarterTurns {
            format.siting = format.siting.mirrored(width: size.width).transposed
            size = size.transposed
        }
        return format
    }

    /// Nil for another angle.
    private var quarterTurns: Int? {
        abs(rotation.remainder(dividingBy: 90)) < 1 ? (Int((rotation / 90).rounded()) % 4 + 4) % 4 : nil
    }

    init(of stream: VideoProbe.Stream, in file: VideoFile, probe: VideoProbe) throws {
        stored = PixelSize(width: stream.width ?? 0, height: stream.height ?? 0)
        crop = PixelRect(size: stored)
        stretch = stream.sampleAspectRatio.flatMap(Double.ratio) ?? 1
        if let matrix = stream.displayMatrix { turn(by: matrix) }
        let number = probe.streams.count { $0.codecType == "video" && $0.index < stream.index }
        switch file.container {
        case .mov: try readCleanAperture(ofTrack: stream.index, in: file)
        case .matroska: try readMatroska(videoTrack: number, in: file)
        default: break
        }
    }

    /// MP4's, whose first two rows are where the x and y axes go.
    private mutating func turn(by matrix: [Double]) {
        isMirrored = matrix[0] * matrix[4] - matrix[1] * matrix[3] < 0
        rotation = atan2(matrix[3], matrix[4]) * 180 / .pi
    }

    /// A crop that leaves nothing is no crop.
    private mutating func cut(left: Int, top: Int, width: Int, height: Int) {
        guard left >= 0, top >= 0, width > 0, height > 0, left + width <= stored.width, top + height <= stored.height
        else { return }
        crop = PixelRect(x: left, y: top, size: PixelSize(width: width, height: height))
    }

    /// Four fractions: the width, the height, and how far the centre is from the frame's.
    private mutating func readCleanAperture(ofTrack index: Int, in file: VideoFile) throws {
        let type = ContainerElement.type
        let movie = try ContainerElement(file.descriptor, syntax: .box).descendant(type("moov"))
        let track = try movie?.children().filter { $0.type == type("trak") }.dropFirst(index).first
        let descriptions = try track?.descendant(type("mdia"), type("minf"), type("stbl"), type("stsd"))
        let extensions = try descriptions?.children(skipping: 8).first?.children(skipping: 78)
        guard let fields = try extensions?.first(where: { $0.type == type("clap") })?.bytes(), fields.count >= 32 else {
            return
        }
        let numbers = (0..<4).map { field in
            Double(Int32(truncatingIfNeeded: fields.bigEndian(at: 8 * field)))
                / Double(max(fields.bigEndian(at: 8 * field + 4), 1))
        }
        cut(
            left: Int((Double(stored.width) - numbers[0]) / 2 + numbers[2]),
            top: Int((Double(stored.height) - numbers[1]) / 2 + numbers[3]),
            width: Int(numbers[0].rounded()), height: Int(numbers[1].rounded()))
    }

    private mutating func readMatroska(videoTrack number: Int, in file: VideoFile) throws {
        let tracks = try ContainerElement(file.descriptor, syntax: .ebml).descendant(Matroska.segment, Matroska.tracks)
        let videos = try tracks?.children().compactMap { try $0.descendant(Matroska.video) }
        guard let video = videos?.dropFirst(number).first else { return }
        func integer(_ type: Int) throws -> Int {
            try video.descendant(type)?.bytes().bigEndian(at: 0, size: 8).clamped(to: 0...1 << 32) ?? 0
        }
        let left = try integer(Matroska.pixelCropLeft)
        let top = try integer(Matroska.pixelCropTop)
        cut(
            left: left, top: top, width: try stored.width - left - integer(Matroska.pixelCropRight),
            height: try stored.height - top - integer(Matroska.pixelCropBottom))

        // The size to display is that of what the crop leaves.
        let display = try PixelSize(width: integer(Matroska.displayWidth), height: integer(Matroska.displayHeight))
        if crop.size != stored, display.width > 0, display.height > 0, try integer(Matroska.displayUnit) < 4 {
            stretch =
                Double(display.width) / Double(display.height) * Double(crop.size.height) / Double(crop.size.width)
        }
        try video.descendant(Matroska.projection).map { try readPose(in: $0) }
    }

    /// Only a flat picture's.
    private mutating func readPose(in projection: ContainerElement) throws {
        func angle(_ type: Int) throws -> Double {
            let bytes = try projection.descendant(type)?.bytes() ?? []
            let bits = UInt64(truncatingIfNeeded: bytes.bigEndian(at: 0, size: 8))
            let angle = bytes.count == 4 ? Double(Float(bitPattern: UInt32(bits))) : Double(bitPattern: bits)
            return abs(angle) <= 360 ? angle : 0
        }
        guard try projection.descendant(Matroska.projectionType)?.bytes().bigEndian(at: 0) ?? 0 == 0 else { return }
        isMirrored = try abs(angle(Matroska.poseYaw)) == 180
        rotation = try angle(Matroska.poseRoll) * (isMirrored ? -1 : 1)
    }
}
