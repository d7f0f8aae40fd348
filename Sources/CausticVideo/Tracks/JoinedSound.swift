import CausticSupport

/// A stretch of an MPEG stream in which one track of sound keeps its codec and its clock.
struct SoundPiece: Sendable {
    /// Keeps sound at its own times where packets are missing.
    static let gapFilling = "aresample=async=1"
    /// In seconds. MPEG counts time in 33 bits, and ffmpeg may or may not have undone a wrap.
    private static let clockPeriod = 0x1p33 / 90_000

    let section: VideoFile
    /// The rest of the section, in which ffmpeg finds the track however late it comes.
    let fromFirstPacket: VideoFile
    /// The container's own number for the track, as ffprobe writes it.
    let id: String
    /// A time on the file's clock, and the same on the clip's.
    let origin: (own: Double, clip: Double)
    /// On the clip's clock. It ends no later.
    let end: Double

    static func interval(from start: Double, to end: Double) -> Double {
        (end - start).remainder(dividingBy: clockPeriod)
    }

    /// Nil if ffmpeg cannot decode it.
    fileprivate func track(deadline: Deadline) throws -> (stream: VideoProbe.Stream, file: VideoFile, start: Double)? {
        for file in [section, fromFirstPacket] {
            let probe = try? VideoProbe(of: file, deadline: deadline)
            try deadline.check()
            guard let stream = probe?.sounds.first(where: { $0.id == id && $0.isDecodableSound }) else { continue }
            return (stream, file, origin.clip + Self.interval(from: origin.own, to: stream.start))
        }
        return nil
    }
}

/// The pieces of one track, decoded one by one into their places in a temporary file. It begins where the sound's excerpt
/// does, and its holes are silence.
struct JoinedSound {
    private static let sampleRate = 48_000

    let samples: Descriptor
    private let channels: Int

    private var format: [String] { ["-f", "s16le", "-ar", "\(Self.sampleRate)", "-ac", "\(channels)"] }

    /// Nil if none of them is in the sound's excerpt.
    init?(_ pieces: [SoundPiece], of sound: Sound, deadline: Deadline) throws {
        let wanted = try pieces.filter { $0.origin.clip < sound.excerpt.end && $0.end > sound.excerpt.start }.map {
            piece in
            guard let track = try piece.track(deadline: deadline) else {
                throw sound.failure("ffmpeg cannot decode the sound after \(Int(piece.origin.clip)) s")
            }
            return track
        }
        guard let widest = wanted.compactMap(\.stream.channels).max() else { return nil }
        channels = widest > 2 ? 6 : widest
        samples = try .scratch()
        for track in wanted {
            let error = try decode(
                track.stream, of: track.file, at: track.start - sound.excerpt.start, deadline: deadline)
            if let error { sound.warn("\(sound.name): the sound may be damaged: \(error)") }
        }
    }

    func input(_ index: Int) -> [String] { format + ["-i", FFmpeg.file(index)] }

    /// Gives the first error that ffmpeg went on after.
    private func decode(_ track: VideoProbe.Stream, of file: VideoFile, at time: Double, deadline: Deadline) throws
        -> String?
    {
        let start = Int((time * Double(Self.sampleRate)).rounded())
        let sampleSize = 2 * channels
        let options = ["-copyts"] + file.input(0) + ["-map", "0:\(track.index)", "-af", SoundPiece.gapFilling]
        let ffmpeg = try FFmpeg(options + format + [FFmpeg.output], files: [file.descriptor], deadline: deadline)
        var early = max(-start, 0) * sampleSize
        try samples.seek(to: max(start, 0) * sampleSize)
        try ffmpeg.forEachPiece { bytes in
            try samples.write(Array(bytes.dropFirst(early)))
            early = max(early - bytes.count, 0)
        }
        return ffmpeg.decodingError
    }
}
