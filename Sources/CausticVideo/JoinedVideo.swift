import CausticImage
import CausticSupport

/// Recordings that play one after the other, at the size and the rate of the first.
struct JoinedVideo: Clip {
    private struct Part {
        var video: Video
        let span: Range<Double>
    }

    private let parts: [Part]
    let sound: Sound?

    var size: PixelSize { parts[0].video.size }
    var frameRate: Double { parts[0].video.frameRate }
    var duration: Double? { parts.last?.span.upperBound }
    var pace: Pace { .loose }

    /// Any part's will do, since the subtitles of MPEG streams are pictures, and cannot be kept.
    var subtitles: Subtitles? { parts.lazy.compactMap(\.video.subtitles).first }

    /// A plain `Video`, unless the stream was joined, or has sound that ffmpeg would not find from its start.
    static func clip(in file: VideoFile, named name: String, warn: @escaping WarningHandler, deadline: Deadline) throws
        -> any Clip
    {
        let recordings = try MPEGStream(file, deadline: deadline).recordings
        guard recordings.count == 1, recordings[0].sections.count == 1 else {
            return try JoinedVideo(recordings, of: file, named: name, warn: warn, deadline: deadline)
        }
        let video = try Video(file, named: name, warn: warn, deadline: deadline)
        let found = Set(video.probe.sounds.filter(\.isDecodableSound).compactMap(\.id))
        let late = Set(recordings[0].packets.lazy.filter { !$0.isVideo }.map(\.id)).subtracting(found)
        return late.isEmpty ? video : try JoinedVideo(recordings, of: file, named: name, warn: warn, deadline: deadline)
    }

    private init(
        _ recordings: [MPEGStream.Recording], of file: VideoFile, named name: String, warn: @escaping WarningHandler,
        deadline: Deadline
    ) throws {
        var parts: [Part] = []
        var tracks: [[SoundPiece]] = []
        for recording in recordings where !recording.packets.isEmpty {
            let start = parts.last?.span.upperBound ?? 0
            let opened = Result { try Video(file.part(recording.bytes), named: name, warn: warn, deadline: deadline) }
            try deadline.check()
            var zero = recording.start
            switch opened {
            case .success(var video):
                video.fixedSize = parts.first?.video.size
                parts.append(Part(video: video, span: start..<start + recording.length(as: video)))
                zero = video.zero
            case .failure(let error):
                guard let last = parts.popLast() else { throw error }
                warn("\(name): no frame can be decoded in the part after \(Int(start)) s, so the one before stays")
                parts.append(Part(video: last.video, span: last.span.lowerBound..<start + max(recording.end - zero, 0)))
            }
            let origin = (own: zero, clip: start)
            for section in recording.sections {
                for (number, piece) in recording.soundPieces(in: section, of: file, origin: origin).enumerated() {
                    if number == tracks.count { tracks.append([]) }
                    tracks[number].append(piece)
                }
            }
        }
        guard !parts.isEmpty else { throw CausticError(.failure, "the file holds no video") }
        self.parts = parts
        sound = tracks.isEmpty ? nil : Sound(name: name, source: .pieces(tracks), warn: warn)
    }

    func frames(from time: Double, deadline: Deadline) throws -> any FrameReader {
        try Reader(parts, from: time) { try $0.frames(from: $1, deadline: deadline) }
    }

    func timing(from time: Double, deadline: Deadline) throws -> any FrameReader {
        try Reader(parts, from: time) { try $0.timing(from: $1, deadline: deadline) }
    }

    private final class Reader: FrameReader {
        private let open: (Video, _ time: Double) throws -> any FrameReader
        /// From the one that is being read.
        private var parts: ArraySlice<Part>
        private var reader: any FrameReader
        private var upcoming: ClipFrame?
        private var lastEnd: Double?

        init(_ all: [Part], from time: Double, open: @escaping (Video, Double) throws -> any FrameReader) throws {
            let first = all.lastIndex { $0.span.lowerBound <= time } ?? 0
            self.open = open
            parts = all[first...]
            reader = try open(all[first].video, time - all[first].span.lowerBound)
            upcoming = try reader.next()
            if time <= all[first].span.lowerBound { lastEnd = all[first].span.lowerBound }
        }

        /// The last frame of a part lasts until the next part begins.
        func next() throws -> ClipFrame? {
            guard let frame = upcoming, let part = parts.first else { return nil }
            let start = lastEnd ?? part.span.lowerBound + frame.span.lowerBound
            var end = part.span.lowerBound + frame.span.upperBound
            upcoming = try reader.next()
            if upcoming == nil, let following = parts.dropFirst().first {
                parts.removeFirst()
                reader = try open(following.video, 0)
                upcoming = try reader.next()
                end = following.span.lowerBound
            }
            // A part may hold a frame more than its packets' times show.
            end = max(end, start + 2 * ClipCursor.tolerance)
            lastEnd = end
            return ClipFrame(span: start..<end, picture: frame.picture)
        }
    }
}

extension MPEGStream.Recording {
    /// To the end of its video, or of its sound where that goes on for longer than an encoder's padding.
    fileprivate func length(as video: Video) -> Double {
        func length(ofVideo isVideo: Bool) -> Double {
            let last = packets.lazy.filter { $0.isVideo == isVideo }.map(\.end).max()
            return last.map { SoundPiece.interval(from: video.zero, to: $0) } ?? 0
        }
        let seconds = max(length(ofVideo: true), video.duration ?? 0, length(ofVideo: false) - Video.longestPriming)
        return max((seconds * video.frameRate - 0.1).rounded(.up), 1) / video.frameRate
    }

    /// One for each track, in the order of their numbers.
    fileprivate func soundPieces(in section: Range<Int>, of file: VideoFile, origin: (own: Double, clip: Double))
        -> [SoundPiece]
    {
        let sounds = packets.lazy.filter { !$0.isVideo && section.contains($0.offset) }
        let firstOffsets = Dictionary(sounds.map { ($0.id, $0.offset) }, uniquingKeysWith: min)
        return firstOffsets.sorted { ($0.key.count, $0.key) < ($1.key.count, $1.key) }.map { id, offset in
            SoundPiece(
                section: file.part(section), fromFirstPacket: file.part(offset..<section.upperBound), id: id,
                origin: origin, end: origin.clip + SoundPiece.interval(from: origin.own, to: end))
        }
    }
}
