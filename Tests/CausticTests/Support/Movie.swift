import Caustic
import Foundation
import Testing

/// A moving file as other programs see it: ffmpeg for video and APNG, and ImageMagick for GIF and WebP.
struct Movie {
    let name: String
    let folder: TemporaryFolder

    init(_ name: String, in folder: TemporaryFolder) { (self.name, self.folder) = (name, folder) }

    private var isForImageMagick: Bool { name.hasSuffix(".gif") || name.hasSuffix(".webp") }

    /// With straight alpha.
    func frames(width: Int, height: Int) throws -> [Bitmap] {
        let decoder = name.hasSuffix(".webm") ? "-c:v libvpx-vp9" : ""
        let raw = try folder.succeed(
            isForImageMagick
                ? "convert \(name) -coalesce -depth 8 rgba:-"
                : "ffmpeg -v error \(decoder) -i \(name) -fps_mode passthrough -sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgba -"
        )
        return try Bitmap.frames(in: raw.output, width: width, height: height)
    }

    /// In milliseconds. ImageMagick gives WebP's in hundredths of a second.
    var delays: [Int] {
        get throws {
            let command =
                isForImageMagick
                ? "identify -format '%T0 ' \(name)"
                : "ffprobe -v error -show_entries packet=duration_time -of csv=p=0 \(name)"
            return try numbers(command).map { Int(($0 * (isForImageMagick ? 1 : 1000)).rounded()) }
        }
    }

    /// When each frame starts, in seconds.
    var times: [Double] {
        get throws {
            try numbers("ffprobe -v error -select_streams v -show_entries packet=pts_time -of csv=p=0 \(name)").sorted()
        }
    }

    /// What ffprobe says of the first video or audio stream, with commas between.
    func describe(_ entries: String, of stream: String = "v") throws -> String {
        try folder.succeed(
            "ffprobe -v error -count_frames -select_streams \(stream):0 -show_entries stream=\(entries) -of csv=p=0 \(name)"
        )
        .text.trimmingCharacters(in: [",", "\n"])
    }

    /// When its sound first becomes loud, and ends, in seconds.
    var sound: (onset: Double, end: Double) {
        get throws {
            let samples = try folder.succeed(
                "ffmpeg -v error -i \(name) -af aresample=1000:async=1:first_pts=0 -ac 1 -f u8 -"
            ).output
            return (Double(samples.prefix { abs(Int($0) - 128) < 6 }.count) / 1000, Double(samples.count) / 1000)
        }
    }

    private func numbers(_ command: String) throws -> [Double] {
        try folder.succeed(command).text.split { $0.isWhitespace || $0 == "," }.compactMap { Double($0) }
    }
}

extension TemporaryFolder {
    /// Runs a script that must end well and say nothing on standard error. In it, `make` is the system's ffmpeg,
    /// whichever Caustic finds on the `PATH`.
    @discardableResult
    func succeed(_ script: String, sourceLocation: SourceLocation = #_sourceLocation) throws -> ProgramResult {
        let result = try shell(#"set -e; make() { command -p ffmpeg -v error -y "$@"; }; "# + script, in: self)
        try #require(
            result.status == 0 && result.errors.isEmpty, "\(script): \(result.errors)", sourceLocation: sourceLocation)
        return result
    }

    /// The frames that `caustic apply` makes.
    func frames(of arguments: String, width: Int, height: Int) throws -> [Bitmap] {
        try Bitmap.frames(
            in: succeed("caustic apply \(arguments) --format rgba -o -").output, width: width, height: height)
    }

    /// The red of each frame that `caustic apply` makes, scaled to one pixel.
    func reds(of arguments: String) throws -> [Int] {
        try frames(of: "--size 1x1 " + arguments, width: 1, height: 1).map { Int($0.bytes[0]) }
    }

    /// Writes a lossless clip of 16×16 pixels in which frame n has a red of 4n.
    func writeCounter(to name: String, rate: String = "10", frames: Int, _ options: String = "") throws {
        try write(
            (0..<frames).flatMap { n in repeatElement([UInt8(4 * n), 0, 0, 255], count: 256).joined() },
            to: "counter.rgba")
        try succeed(
            "make -f rawvideo -pix_fmt rgba -s 16x16 -r \(rate) -i counter.rgba \(options) -c:v libx264rgb -qp 0 -g 5 \(name)"
        )
    }
}

extension Bitmap {
    static func frames(in raw: [UInt8], width: Int, height: Int) throws -> [Bitmap] {
        let length = width * height * 4
        try #require(raw.count.isMultiple(of: length))
        return try stride(from: 0, to: raw.count, by: length).map { start in
            try Bitmap(
                size: PixelSize(width: width, height: height), depth: .eight, alpha: .straight,
                bytes: raw[start..<start + length])
        }
    }

    /// As `distance`, but the colour of a clear pixel does not count.
    func visibleDistance(to other: Bitmap) throws -> Double { try premultiplied().distance(to: other.premultiplied()) }
}
