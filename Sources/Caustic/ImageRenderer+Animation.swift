import Foundation

extension ImageRenderer {
    /// Writes the view as an animation, which has the size of its first frame. A failure leaves an existing file as it
    /// was.
    ///
    /// - Parameters:
    ///   - url: A file whose extension is `gif`, `apng`, `webp`, `mp4`, `webm` or `rgba`, or a name such as
    ///     `frame-%04d.png` for a file each.
    ///   - duration: In seconds.
    ///   - frameRate: Frames a second.
    ///   - time: That of the first frame.
    ///   - quality: From 1 to 100, for WebP, JPEG and video. The default is 85.
    ///   - overwrite: Whether to remove the numbered files of an older, longer sequence. Otherwise they are an error.
    public func writeAnimation(
        to url: URL, duration: Double, frameRate: Double = 30, from time: Double = 0, quality: Int? = nil,
        overwrite: Bool = false
    ) throws {
        let encoder = try PictureEncoder(for: url, quality: quality)
        guard Moment.rates.contains(frameRate) else {
            throw CausticError(.usage, "the frame rate must be from 0.001 to 1000, not \(frameRate)")
        }
        let schedule = try FrameSchedule(from: time, lasting: duration, frameRate: frameRate)
        try schedule.check(against: .standard)
        var destination = AnimationFile.Destination.one(try Location(url))
        if encoder.format.canBeNumbered, let pattern = NumberedPath(url.path) {
            let leftovers = try LeftoverFiles(of: pattern, mayRemove: overwrite) {
                try schedule.frameCount(limit: .standard, deadline: .never)
            }
            destination = .numbered(pattern, removing: leftovers)
        }
        let file = try AnimationFile(destination, settings: AnimationSettings(encoder: encoder, frameRate: frameRate))
        let playback = ViewPlayback(self)
        try schedule.forEachFrame(deadline: .never) { frame in
            let moment = Moment(time: time + frame.span.lowerBound, frameRate: frameRate)
            try file.add(playback.bitmap(at: moment), lasting: frame.span)
        }
        try file.finish()
    }
}
