// What the two video formats can hold. `CausticVideo` reads and writes them, through ffmpeg.
extension Codec {
    static let mp4 = Codec(
        title: "MP4", extensions: ["mp4"], mediaType: "video/mp4", format: .mp4,
        writer: Writer(features: [.video, .quality], longestSide: 16000))

    static let webM = Codec(
        title: "WebM", extensions: ["webm"], mediaType: "video/webm", format: .webm,
        writer: Writer(features: [.video, .quality, .alpha], longestSide: 16000))
}
