import Caustic

extension JobOption {
    package static let all: [JobOption] = output + framing + clip + time

    private static let output: [JobOption] = [
        JobOption(
            "quality", "N", about: .output, needs: .quality,
            "1 to 100, for lossy formats (default 85; WebP, AVIF and JPEG XL at 100 are lossless)",
            .integer(EncodingOptions.qualities)
        ) { $0.encoding.quality = $1 },
        JobOption("progressive", nil, about: .output, needs: .progressive, "Write a progressive JPEG", .flag) {
            $0.encoding.isProgressive = $1
        },
        JobOption(
            "colors", "N", about: .output, needs: .palette, "Write a PNG with a palette of at most 2 to 256 colours",
            .integer(EncodingOptions.colorCounts)
        ) { $0.encoding.colorCount = $1 },
        JobOption(
            "dpi", "N", about: .output, needs: .resolution,
            "Pixels to an inch: what the file states, or in a PDF or SVG that of the layers that are pixels",
            .integer(EncodingOptions.resolutions)
        ) { $0.encoding.resolution = Double($1) },
        JobOption(
            "metadata", "M", about: .output, needs: .metadata,
            "What is kept of a still's EXIF, XMP and IPTC: none, copyright (the default) or all",
            OptionType<MetadataPolicy>.choice(of: "metadata")
        ) { $0.metadata = $1 },
        JobOption(
            "background", "C", about: .output, "A colour behind the result: #rgb, #rrggbb, #rrggbbaa or a name", .color
        ) {
            $0.background = $1
        },
    ]

    private static let framing: [JobOption] = [
        JobOption(
            "size", "WxH", about: .size,
            "The output in pixels, or a scene's canvas in points; one side may be left out", .size
        ) {
            $0.framing.size = $1
        },
        JobOption(
            "fit", "F", about: .input, "How an input meets the size: cover (the default), contain, fill or inside",
            OptionType<Fit>.choice(of: "fit")
        ) { $0.framing.fit = $1 },
        JobOption(
            "focus", "X,Y", about: .input, "The point that cover keeps near the centre, in 0 to 1 from the top left",
            .unitPoint
        ) {
            $0.framing.focus = $1
        },
        JobOption(
            "crop", "X,Y,WxH", about: .input, "A part of the upright input, in pixels, before resizing", .rectangle
        ) {
            $0.framing.crop = $1
        },
    ]

    private static let clip: [JobOption] = [
        JobOption("mute", nil, about: .clip, "Leave out a clip's sound", .flag) { $0.isMuted = $1 },
        JobOption("keep-subtitles", nil, about: .clip, "Copy a clip's subtitle tracks", .flag) {
            $0.keepsSubtitles = $1
        },
    ]

    private static let time: [JobOption] = [
        JobOption(
            "time", "S", about: .time, "The time of the still or of the first frame, in seconds (default 0)",
            .number(-1e30...1e30, expecting: "a number of seconds")
        ) { $0.time = $1 },
        JobOption(
            "duration", "S", about: .time, "Animate for this many seconds, or trim a clip to them",
            .number(0.0001...AnimationLimit.seconds, expecting: "a number of seconds, more than 0 and up to a year")
        ) { $0.duration = $1 },
        JobOption(
            "fps", "N", about: .time, "Frames a second, as in 25 or 30000/1001 (default 30, or a clip's own times)",
            .frameRate
        ) {
            $0.frameRate = $1
        },
        JobOption("loop", nil, about: .time, "Stop each A..B a frame short of B, for a seamless loop", .flag) {
            $0.loops = $1
        },
    ]
}
