import CausticShaders

/// A shader with its dialect settled: passes, and where each of their uniforms comes from.
package struct Effect: Sendable {
    /// What feeds a uniform or a sampler.
    package enum Source: Hashable, Sendable {
        case parameter(String)
        /// The picture that the effect is applied to.
        case picture
        /// What an earlier pass drew; clear if none has.
        case target(String)
        case time
        /// The size of the picture, which is that of the output too.
        case pictureSize
        /// The size of what the pass draws.
        case passSize
        /// Pixels to a point.
        case scale
        /// The top left corner and the size of the view within the picture, in points.
        case viewOrigin, viewSize
    }

    /// A picture of the effect's own, which later passes read.
    package struct Target: Sendable {
        package let name: String
        /// Nil means the picture's.
        package let width: SizeExpression?
        package let height: SizeExpression?
        /// Whether it holds values outside 0...1.
        package let isFloat: Bool
        /// The pass is left out where this is 0.
        package let condition: SizeExpression?

        package init(
            name: String, width: SizeExpression?, height: SizeExpression?, isFloat: Bool, condition: SizeExpression?
        ) {
            self.name = name
            self.width = width
            self.height = height
            self.isFloat = isFloat
            self.condition = condition
        }
    }

    package static let maximumPasses = 64

    package let name: String
    package let description: String
    package let parameters: [Parameter]
    /// By the name of the uniform or sampler.
    package let sources: [String: Source]
    /// The passes that draw into targets, in order.
    package let preparations: [(program: Program, target: Target)]
    /// The last pass, which draws the result.
    package let output: Program
    package let defaultEdges: DefaultEdges

    package init(
        name: String, description: String, parameters: [Parameter], sources: [String: Source],
        preparations: [(program: Program, target: Target)], output: Program, defaultEdges: DefaultEdges
    ) {
        self.name = name
        self.description = description
        self.parameters = parameters
        self.sources = sources
        self.preparations = preparations
        self.output = output
        self.defaultEdges = defaultEdges
    }
}
