import CausticSupport

/// Takes a video's frames from ffmpeg: their pixels from its standard output, and their times from a second output.
final class VideoReader: FrameReader {
    private let video: Video
    private let conversion: VideoConversion
    private var decoder: Decoder
    /// A frame's end is known only once the next has come.
    private var upcoming: (start: Double, pixels: Memory)?

    init(_ video: Video, from time: Double, by conversion: VideoConversion, deadline: Deadline) throws {
        (self.video, self.conversion) = (video, conversion)
        let sought = time > 0 ? min(time, video.duration ?? 1e9) : nil
        decoder = try Decoder(video, seeking: sought, by: conversion, deadline: deadline)
        upcoming = try sought == nil ? read() : try? read()
        // In a file without an index, seeking may land past the time.
        if let sought, upcoming?.start ?? .infinity > sought + ClipCursor.tolerance {
            decoder = try Decoder(video, seeking: nil, by: conversion, deadline: deadline)
            upcoming = try read()
        }
        guard upcoming != nil else { throw damage("no frame of the video can be decoded") }
    }

    func next() throws -> ClipFrame? {
        guard let (start, pixels) = upcoming else { return nil }
        upcoming = try read()
        if let following = upcoming?.start, following <= start { upcoming?.start = start + 1 / video.frameRate }
        return ClipFrame(
            span: start..<(try upcoming?.start ?? end(ofLastFrameFrom: start)),
            picture: Deferred { [conversion] in try conversion.bitmap(from: pixels) })
    }

    private func read() throws -> (start: Double, pixels: Memory)? {
        let pixels = try Memory(count: conversion.frameBytes)
        guard decoder.ffmpeg.receive(into: pixels), let ticks = try decoder.nextTime() else {
            try blaming(video.name, decoder.ffmpeg.finish)
            return nil
        }
        return (regular(ticks * decoder.tick - video.stream.start), pixels)
    }

    /// Undoes the rounding of a container that counts in milliseconds.
    private func regular(_ time: Double) -> Double {
        let nearest = (time * video.frameRate).rounded() / video.frameRate
        return abs(nearest - time) < min(decoder.tick, 0.001) * 0.999 ? nearest : time
    }

    private func end(ofLastFrameFrom start: Double) throws -> Double {
        let (usual, declared) = (start + 1 / video.frameRate, video.duration.map(regular) ?? 0)
        guard video.promisedDuration ?? 0 < usual + 1 else { throw damage("the video is truncated") }
        guard !decoder.ffmpeg.complaint.isEmpty else {
            // Both of its ends may have been rounded.
            let slack = 4 * ClipCursor.tolerance
            return declared > start + slack && abs(declared - usual) > slack ? declared : usual
        }
        guard declared < usual + 0.5 / video.frameRate else { throw damage("the video is truncated or damaged") }
        video.warn("\(video.name): the video may be damaged: \(decoder.ffmpeg.complaint)")
        return usual
    }

    private func damage(_ message: String) -> CausticError {
        CausticError(
            .failure, [message, decoder.ffmpeg.complaint].filter { !$0.isEmpty }.joined(separator: ": "), at: video.name
        )
    }
}

private struct Decoder {
    let ffmpeg: FFmpeg
    /// The unit of its times, in seconds.
    let tick: Double
    private let times: Descriptor
    private var unread: ArraySlice<UInt8> = []

    init(_ video: Video, seeking time: Double?, by conversion: VideoConversion, deadline: Deadline) throws {
        let (stream, (own, childs)) = (video.stream, try Descriptor.socketPair())
        let unit = stream.timeBase ?? "1/1000000"
        let filters = conversion.filters + ["format=\(conversion.pixelFormat)", "split[pixels][times]"]
        let timing = ["-fps_mode", "passthrough", "-enc_time_base", unit, "-flush_packets", "1"]
        // Exact seeking would drop the frame that is already showing at the time.
        let seeking =
            time.map { ["-noaccurate_seek", "-seek_timestamp", "1", "-ss", FFmpeg.time(stream.start + $0)] } ?? []
        let codec = stream.hasSeparateAlpha ? ["-c:v", stream.codecName == "vp8" ? "libvpx" : "libvpx-vp9"] : []
        // Single frames may ask to be turned, which would change their size.
        let turning = stream.rotation == nil ? ["-noautorotate"] : []
        let parts = [
            ["-copyts"], turning, seeking, codec, video.file.input(0),
            ["-filter_complex", "[0:\(stream.index)]" + filters.joined(separator: ",")],
            ["-map", "[pixels]"], timing, ["-f", "rawvideo", FFmpeg.output],
            ["-map", "[times]"], timing, ["-c:v", "wrapped_avframe", "-f", "framecrc", FFmpeg.pipe(1)],
        ]
        ffmpeg = try FFmpeg(parts.flatMap(\.self), files: [video.file.descriptor, childs], deadline: deadline)
        (times, tick) = (own, Double.ratio(unit) ?? 1)
    }

    /// After some comments, each line has a stream's number, a time of decoding, and the time of showing.
    mutating func nextTime() throws -> Double? {
        while true {
            guard let end = unread.firstIndex(of: UInt8(ascii: "\n")) else {
                let more = try times.read(upTo: 4096)
                guard !more.isEmpty else { return nil }
                unread = (Array(unread) + more)[...]
                continue
            }
            let line = String(decoding: unread[..<end], as: UTF8.self)
            unread = unread[(end + 1)...]
            let fields = line.split { $0 == "," || $0 == " " }
            if !line.hasPrefix("#"), fields.count > 2, let time = Int(fields[2]) { return Double(time) }
        }
    }
}
