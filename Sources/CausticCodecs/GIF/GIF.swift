import CausticImage
import CausticSupport

extension Codec {
    static let gif = Codec(
        title: "GIF", extensions: ["gif"], mediaType: "image/gif", format: .gif,
        reader: Reader(sniff: { $0.has("GIF8") }, open: { .animation(try GIFReader.animation(in: $0, context: $1)) }),
        writer: Writer(
            features: [.alpha], longestSide: 65535,
            still: { strips, options, output in
                let writer = try GIFWriter(loop: .times(1), frameRate: 1, deadline: options.deadline, output: output)
                try writer.add(Frame(strips.whole()), lasting: 0..<0)
                try writer.finish()
            },
            animation: { _, options, output in
                try GIFWriter(
                    loop: options.loop, frameRate: options.frameRate, deadline: options.deadline, output: output)
            }))
}
