import CausticSupport

extension VideoFile {
    /// What ffmpeg takes for a jump, and not for a pause.
    private static let longestPause = 10.0

    /// The clock of an MPEG stream jumps where recordings were joined. ffmpeg mends that only where it also gives up the
    /// file's own times, so it does so in a copy. Nil if there is no jump.
    func withoutJumps(in video: VideoProbe.Stream, sounds: [VideoProbe.Stream], deadline: Deadline) throws -> VideoFile?
    {
        guard container == .mpegts || container == .mpeg else { return nil }
        let listing = [
            "-select_streams", "\(video.index)", "-show_entries", "packet=dts_time", "-of", "default=nw=1:nk=1",
        ]
        let times = try FFmpeg(listing + input(0), tool: .ffprobe, files: [descriptor], deadline: deadline)
            .output(limit: 256 << 20).split(separator: UInt8(ascii: "\n")).compactMap {
                Double(String(decoding: $0, as: UTF8.self))
            }
        guard zip(times, times.dropFirst()).contains(where: { !(-0.1...Self.longestPause).contains($1 - $0) }) else {
            return nil
        }

        let copy = try Descriptor.scratch()
        let streams = ([video] + sounds).flatMap { ["-map", "0:\($0.index)"] }
        let output = ["-c", "copy", "-f", container == .mpeg ? "vob" : "mpegts", FFmpeg.file(0)]
        try FFmpeg(input(1) + streams + output, files: [copy, descriptor], deadline: deadline).finish()
        return VideoFile(descriptor: copy, container: container, startsLate: startsLate)
    }
}
