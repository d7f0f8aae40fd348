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
        var output = Output(try Location(url), encoder: try PictureEncoder(for: url, quality: quality))
        output.numbering = NumberedPath(url.path)
        output.overwrites = overwrite
        guard Moment.rates.contains(frameRate) else {
            throw CausticError(.usage, "the frame rate must be from 0.001 to 1000, not \(frameRate)")
        }
        let schedule = try FrameSchedule(from: time, lasting: duration, frameRate: frameRate)
        let file = try AnimationFile(output, on: schedule)
        try file.prepare()
        let playback = ViewPlayback(self)
        let source = FrameSource(.scene) { moment, _ in
            Deferred(value: .frame(Frame(try playback.bitmap(at: moment))))
        }
        try Pipeline().run(source, on: Timeline(schedule, phaseSteps: 1), to: file)
    }
}
