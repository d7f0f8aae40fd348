import CausticShaders

/// A shader with its dialect settled: passes, and where each of their uniforms comes from.
package struct Effect: Sendable {
    /// What feeds a uniform or a sampler. A size is a width, a height and 1.
    package enum Source: Hashable, Sendable {
        case parameter(String)
        /// The picture that the effect is applied to.
        case picture
        /// What a pass last drew; clear if none has.
        case target(String)
        case stock(StockPicture)
        case constant([Double])
        /// In every element, if it feeds an array.
        case time
        case frame, frameRate, frameDuration
        /// A frame's duration, but 0 at the first.
        case sinceLastFrame
        /// The year, the month, the day, and the seconds since midnight.
        case date(firstMonth: Int)
        /// The size of the picture, which is that of the output too.
        case pictureSize
        /// The size of what the pass draws.
        case passSize
        /// Those of textures, one after another.
        case sizes([Source])
        /// Pixels to a point.
        case scale
        /// The top left corner and the size of the view within the picture, in points.
        case viewOrigin, viewSize
    }

    /// A picture of the effect's own, which passes read.
    package struct Target: Sendable {
        package let name: String
        package let format: TextureFormat
        /// Nil means the picture's.
        package var width, height: SizeExpression?
        /// The pass is left out where this is 0.
        package var condition: SizeExpression?
        /// Whether it lasts into the next frame.
        package var isPersistent: Bool

        package init(name: String, format: TextureFormat, isPersistent: Bool = false) {
            (self.name, self.format, self.isPersistent) = (name, format, isPersistent)
        }
    }

    /// One pass.
    package struct Stage: Sendable {
        package let program: Program
        /// By the name of the uniform or sampler.
        package let sources: [String: Source]
        package let samplers: [String: SamplerPreferences]
        /// Nil for the last, which draws the result.
        package let target: Target?

        package var textures: [Source] { program.samplers.compactMap { sources[$0.name] } }

        package init(
            program: Program, sources: [String: Source], samplers: [String: SamplerPreferences] = [:], target: Target?
        ) {
            (self.program, self.sources, self.samplers, self.target) = (program, sources, samplers, target)
        }
    }

    package static let maximumPasses = 64

    package let name: String
    package let description: String
    package let parameters: [Parameter]
    package let stages: [Stage]
    package let defaultEdges: DefaultEdges
    /// Whether it reads pictures and takes colours with straight alpha. Its result is premultiplied in any case.
    package let hasStraightAlpha: Bool
    package var category: String?

    package var listedParameters: [Parameter] { parameters.filter(\.isListed) }

    var readsClock: Bool {
        stages.contains { stage in
            stage.program.uniforms.contains { stage.sources[$0.name]?.followsClock == true }
        }
    }

    /// Whether a frame depends on the one before.
    package var feedsBack: Bool {
        var undrawn = Set(stages.compactMap(\.target).filter(\.isPersistent).map { Source.target($0.name) })
        return stages.contains { stage in
            defer { if let target = stage.target, target.condition == nil { undrawn.remove(.target(target.name)) } }
            return !undrawn.isDisjoint(with: stage.textures)
        }
    }

    package init(
        name: String, description: String, parameters: [Parameter], stages: [Stage], defaultEdges: DefaultEdges,
        hasStraightAlpha: Bool
    ) {
        (self.name, self.description, self.parameters, self.stages) = (name, description, parameters, stages)
        (self.defaultEdges, self.hasStraightAlpha) = (defaultEdges, hasStraightAlpha)
    }
}

extension Effect.Source {
    var followsClock: Bool {
        switch self {
        case .time, .frame, .sinceLastFrame, .date: true
        default: false
        }
    }
}
