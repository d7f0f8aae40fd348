import Foundation

/// A view comes and goes blurred, faded and a little scaled.
public struct BlurReplaceTransition: Transition {
    public struct Configuration: Equatable, Sendable {
        /// The view shrinks as it goes, and grows as it comes.
        public static let downUp = Configuration(lastScale: 0.9)
        /// The view grows both as it goes and as it comes.
        public static let upUp = Configuration(lastScale: 1.1)

        fileprivate let lastScale: CGFloat
    }

    private static let firstScale: CGFloat = 0.9
    private static let radius: CGFloat = 7

    public var configuration: Configuration

    public init(configuration: Configuration) { self.configuration = configuration }

    public func body(content: Content, phase: TransitionPhase) -> some View {
        let scale: CGFloat =
            switch phase {
            case .willAppear: Self.firstScale
            case .identity: 1
            case .didDisappear: configuration.lastScale
            }
        content.blur(radius: phase.isIdentity ? 0 : Self.radius).opacity(phase.isIdentity ? 1 : 0).scaleEffect(scale)
    }
}

extension Transition where Self == BlurReplaceTransition {
    public static var blurReplace: Self { blurReplace(.downUp) }

    public static func blurReplace(_ config: BlurReplaceTransition.Configuration = .downUp) -> Self {
        Self(configuration: config)
    }
}

// The other built-in transitions are all of this type, so here it combines with them.
extension AnyTransition {
    public static var blurReplace: AnyTransition { blurReplace(.downUp) }

    public static func blurReplace(_ config: BlurReplaceTransition.Configuration = .downUp) -> AnyTransition {
        AnyTransition(BlurReplaceTransition(configuration: config))
    }
}

extension Transition {
    public func combined(with other: AnyTransition) -> AnyTransition { AnyTransition(self).combined(with: other) }

    @_disfavoredOverload
    public func combined(with other: some Transition) -> AnyTransition { combined(with: AnyTransition(other)) }

    public func animation(_ animation: Animation?) -> AnyTransition { AnyTransition(self).animation(animation) }
}
