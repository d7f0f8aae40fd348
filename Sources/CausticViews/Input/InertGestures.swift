import CausticDrawing
import Foundation

// Nobody drags, holds or pinches a picture. These let a view from an app compile, and their actions never run.

public struct LongPressGesture: Gesture {
    public typealias Value = Bool

    public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {}
}

public struct DragGesture: Gesture {
    public struct Value: Equatable {
        public var time: Date
        public var location, startLocation, predictedEndLocation: CGPoint
        public var translation, predictedEndTranslation, velocity: CGSize
    }

    public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {}
}

public struct MagnifyGesture: Gesture {
    public struct Value: Equatable {
        public var magnification: CGFloat
        public var startAnchor: UnitPoint
    }

    public init(minimumScaleDelta: CGFloat = 0.01) {}
}

public struct RotateGesture: Gesture {
    public struct Value: Equatable {
        public var rotation: Angle
        public var startAnchor: UnitPoint
    }

    public init(minimumAngleDelta: Angle = .degrees(1)) {}
}

public struct MagnificationGesture: Gesture {
    public typealias Value = CGFloat

    public init(minimumScaleDelta: CGFloat = 0.01) {}
}

public struct RotationGesture: Gesture {
    public typealias Value = Angle

    public init(minimumAngleDelta: Angle = .degrees(1)) {}
}

@nonexhaustive public enum HoverPhase: Equatable, Sendable {
    case active(CGPoint)
    case ended
}

extension View {
    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
        onPressingChanged: ((Bool) -> Void)? = nil
    ) -> some View { self }

    @_disfavoredOverload
    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)?,
        perform action: @escaping () -> Void
    ) -> some View { self }

    public func onHover(perform action: @escaping (Bool) -> Void) -> some View { self }
    public func onContinuousHover(
        coordinateSpace: CoordinateSpace = .local, perform action: @escaping (HoverPhase) -> Void
    ) -> some View { self }
}
