import CausticEffects
import CausticShaders
import CausticSupport

/// A Shadertoy shader's passes and how they are wired, from wherever that was learnt.
struct ShadertoyProject {
    struct Channel {
        enum Input: Equatable {
            /// By the name of the pass that draws it.
            case buffer(String)
            case file(String)
            case stock(StockPicture)
            /// A picture or a video that is not here. Channels with one identity show the same.
            case absent(identity: String)
        }

        var input: Input
        var preferences = SamplerPreferences()
        /// The file that was named, where the input is absent.
        var missingFile: String?
        var isUpsideDown = false
    }

    struct Pass {
        let name: String
        var source: ShaderSource
        var channels: [Int: Channel] = [:]
        var ranges: [String: [Double]] = [:]
    }

    static let channelCount = 10

    var description = ""
    /// In their order, which ends with the image.
    var passes: [Pass] = []

    func conventions() throws -> [Conventions] {
        try Conventions.check(passes: passes.count)
        let names = namesOfPictures()
        return try passes.enumerated().map { position, pass in
            let isImage = position == passes.count - 1
            var conventions = try Conventions.shadertoy(for: pass.source)
            (conventions.description, conventions.drawsResult, conventions.ranges) = (description, isImage, pass.ranges)
            if !isImage || passes.contains(where: { $0.channels.values.contains { $0.input == .buffer(pass.name) } }) {
                conventions.passes[0].target = Effect.Target(name: pass.name, format: .float32, isPersistent: true)
            }
            let sources = (0..<Self.channelCount).map { number -> Effect.Source in
                let (name, channel) = ("iChannel\(number)", channel(number, of: pass))
                conventions.samplers[name] = channel.preferences
                let source: Effect.Source
                switch channel.input {
                case .buffer(let name): source = .target(name)
                case .stock(let picture): source = .stock(picture)
                case .file(let key):
                    source = conventions.offerPicture(
                        "\(pass.name).\(name)", otherwise: .file(key, isUpsideDown: channel.isUpsideDown))
                    if isImage { conventions.parameters[conventions.parameters.count - 1].alias = name }
                case .absent(let identity):
                    let standIn = Parameter.Fallback.picture(inPlaceOf: channel.missingFile)
                    source =
                        names[identity].map { conventions.offerPicture($0.name, otherwise: $0.isInput ? standIn : nil) }
                        ?? .target("")
                }
                conventions.supply("sampler2D", name, from: source)
                return source
            }
            conventions.supply("vec3[4]", "iChannelResolution", from: .sizes(Array(sources.prefix(4))))
            return conventions
        }
    }

    private func channel(_ number: Int, of pass: Pass) -> Channel {
        pass.channels[number] ?? Channel(input: .absent(identity: "\(number)"))
    }

    /// The input stands for `iChannel0`, or in a project for the first picture that it lacks. The rest are parameters.
    private func namesOfPictures() -> [String: (name: String, isInput: Bool)] {
        var names: [String: (name: String, isInput: Bool)] = [:]
        for pass in passes.suffix(1) + passes.dropLast() {
            for number in 0..<Self.channelCount
            where pass.source.identifiers.contains("iChannel\(number)")
                || number == 0 && passes.count == 1 && pass.channels.isEmpty
            {
                guard case .absent(let identity) = channel(number, of: pass).input, names[identity] == nil else {
                    continue
                }
                let name = "iChannel\(number)"
                names[identity] = (
                    names.values.contains { $0.name == name } ? "\(pass.name).\(name)" : name, names.isEmpty
                )
            }
        }
        return names
    }
}
