import CausticSupport

/// Takes a video's frames from ffmpeg: their pixels from its standard output, and their times from a second output.
final class VideoReader: FrameReader {
    private let video: Video
    private let conversion: VideoConversion
    private var decoder: Decoder
    /// A frame's end is known only once the next has come.
    private var upcoming: (start: Double, pixels: Memory)?
    /// Whether the next frame is the first, and is shown from the clip's start for the sake of the sound before it.
    private var startsEarly = false

    init(_ video: Video, from time: Double, by conversion: VideoConversion, deadline: Deadline) throws {
        self.video = video
        self.conversion = conversion
        let sought = time > video.lead ? min(time, video.duration ?? 1e9) : nil
        var attempts = [Decoder.Options(seeking: sought)]
        if video.stream.colorSpace == "reserved" {
            attempts.append(Decoder.Options(seeking: sought, mendsMatrix: true))
        }
        // In a file without an index, seeking may land past the time.
        if sought != nil { attempts += attempts.map { Decoder.Options(seeking: nil, mendsMatrix: $0.mendsMatrix) } }

        var options = attempts.removeFirst()
        decoder = try Decoder(video, options, by: conversion, deadline: deadline)
        while true {
            upcoming = try attempts.isEmpty ? read() : try? read()
            let latest = options.seeking.map { $0 + ClipCursor.tolerance } ?? .infinity
            if attempts.isEmpty || upcoming.map({ $0.start <= latest }) == true { break }
            options = attempts.removeFirst()
            decoder = try Decoder(video, options, by: conversion, deadline: deadline)
        }
        guard let first = upcoming?.start else { throw damage("no frame of the video can be decoded") }
        // Seeking may land among frames that cannot be decoded without those before.
        if options.seeking != nil { decoder.ffmpeg.forgetComplaints() }
        startsEarly = options.seeking == nil && (video.lead > 0 || video.sound != nil && first > Video.longestPriming)
    }

    func next() throws -> ClipFrame? {
        guard let (start, pixels) = upcoming else { return nil }
        upcoming = try read()
        if let following = upcoming?.start, following <= start { upcoming?.start = start + 1 / video.frameRate }
        let end = try upcoming?.start ?? end(ofLastFrameFrom: start)
        return ClipFrame(
            span: (exchange(&startsEarly, with: false) ? min(start, 0) : start)..<end,
            picture: Deferred { [conversion] in conversion.frame(from: pixels) })
    }

    private func read() throws -> (start: Double, pixels: Memory)? {
        let pixels = try Memory(count: conversion.frameBytes)
        guard decoder.ffmpeg.receive(into: pixels), let ticks = try decoder.nextTime() else {
            try blaming(video.name, decoder.ffmpeg.finish)
            return nil
        }
        return (regular(ticks * decoder.tick - video.zero), pixels)
    }

    /// Undoes the rounding of a container that counts in milliseconds.
    private func regular(_ time: Double) -> Double {
        let nearest = (time * video.frameRate).rounded() / video.frameRate
        return abs(nearest - time) < min(decoder.tick, 0.001) * 0.999 ? nearest : time
    }

    private func end(ofLastFrameFrom start: Double) throws -> Double {
        let (usual, declared) = (start + 1 / video.frameRate, video.duration.map(regular) ?? 0)
        let seconds = ((start * 100).rounded(.down) / 100).compactDescription
        guard try !video.file.hasAppendedFile else {
            throw CausticError(
                .failure,
                "several files were joined end to end, which is supported only for MPEG-TS and -PS; join them with ffmpeg's concat",
                at: video.name)
        }
        if try video.file.endsInsideTransportPacket {
            video.warn("\(video.name): the stream is truncated inside a packet, after \(seconds) s")
        }
        guard try !video.file.isTruncated, video.promisedDuration ?? 0 < usual + 1 else {
            throw damage("the video is truncated or damaged after \(seconds) s, up to which --duration can take it")
        }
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
    struct Options {
        let seeking: Double?
        /// ffmpeg 7.1 refuses frames whose matrix is "reserved", and versions before 7 cannot be asked to mend that.
        var mendsMatrix = false
    }

    private static let matrixMenders = [
        "h264": "h264_metadata=matrix_coefficients=1", "hevc": "hevc_metadata=matrix_coefficients=1",
        "mpeg2video": "mpeg2_metadata=matrix_coefficients=1", "av1": "av1_metadata=matrix_coefficients=1",
        "vp9": "vp9_metadata=color_space=bt709", "prores": "prores_metadata=colorspace=bt709",
    ]

    let ffmpeg: FFmpeg
    /// The unit of its times, in seconds.
    let tick: Double
    private let times: Descriptor
    private var unread: ArraySlice<UInt8> = []

    init(_ video: Video, _ options: Options, by conversion: VideoConversion, deadline: Deadline) throws {
        let (stream, (own, childs)) = (video.stream, try Descriptor.socketPair())
        let unit = stream.timeBase ?? "1/1000000"
        let filters = conversion.filters + ["format=\(conversion.pixelFormat)", "split[pixels][times]"]
        let timing = ["-fps_mode", "passthrough", "-enc_time_base", unit, "-flush_packets", "1"]
        // Exact seeking would drop the frame that is already showing at the time.
        let seeking =
            options.seeking.map { ["-noaccurate_seek", "-seek_timestamp", "1", "-ss", FFmpeg.time(video.zero + $0)] }
            ?? []
        let codec = stream.hasSeparateAlpha ? ["-c:v", stream.codecName == "vp8" ? "libvpx" : "libvpx-vp9"] : []
        let mender = Self.matrixMenders[stream.codecName ?? ""].map { ["-bsf:v", $0] } ?? []
        let mending = options.mendsMatrix ? ["-colorspace", "bt709"] + mender : []
        let parts = [
            ["-copyts", "-noautorotate"], mending, seeking, codec, video.file.input(0),
            ["-filter_complex", "[0:\(stream.index)]" + filters.joined(separator: ",")],
            // Otherwise it copies each frame once more, and writes it 32 kB at a time.
            ["-map", "[pixels]"], timing, ["-avioflags", "direct", "-f", "rawvideo", FFmpeg.output],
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
