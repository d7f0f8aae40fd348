import CausticDrawing
import Foundation

/// A picture's only input is its taps, so only gestures that recognise those ever end.
public protocol Gesture<Value> {
    associatedtype Value

    /// Not for use outside the library.
    var _recognizer: _GestureRecognizer<Value> { get }
}

/// How a gesture answers taps. It is not for use outside the library.
public struct _GestureRecognizer<Value>: Gesture {
    fileprivate var count = 1
    /// Nil for a gesture that is no tap.
    fileprivate var value: ((TapEvent) -> Value)?
    fileprivate var handlers: [TapHandler] = []

    public var _recognizer: Self { self }

    package func map<Other>(_ transform: @escaping (Value) -> Other) -> _GestureRecognizer<Other> {
        .init(count: count, value: value.map { value in { transform(value($0)) } }, handlers: handlers)
    }
}

extension Gesture {
    public var _recognizer: _GestureRecognizer<Value> { _GestureRecognizer() }

    public func onChanged(_ action: @escaping (Value) -> Void) -> Self { self }

    public func onEnded(_ action: @escaping (Value) -> Void) -> some Gesture<Value> {
        var recognizer = _recognizer
        if let value = recognizer.value {
            recognizer.handlers.append(TapHandler(count: recognizer.count) { action(value($0)) })
        }
        return recognizer
    }

    public func simultaneously<Other: Gesture>(with other: Other) -> SimultaneousGesture<Self, Other> {
        SimultaneousGesture(self, other)
    }

    public func sequenced(before other: some Gesture) -> Self { self }

    public func exclusively(before other: some Gesture) -> some Gesture<Value> {
        var recognizer = _recognizer
        recognizer.handlers.insert(contentsOf: other._recognizer.handlers, at: 0)
        return recognizer
    }
}

extension Optional: Gesture where Wrapped: Gesture {
    public typealias Value = Wrapped.Value

    public var _recognizer: _GestureRecognizer<Value> { self?._recognizer ?? _GestureRecognizer() }
}

public struct GestureMask: OptionSet, Sendable {
    public static let none: Self = []
    public static let gesture = Self(rawValue: 1)
    public static let subviews = Self(rawValue: 2)
    public static let all: Self = [.gesture, .subviews]

    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }
}

public struct SimultaneousGesture<First: Gesture, Second: Gesture>: Gesture {
    public struct Value {
        public var first: First.Value?
        public var second: Second.Value?
    }

    public let _recognizer: _GestureRecognizer<Value>

    public init(_ first: First, _ second: Second) {
        let handlers = first._recognizer.handlers + second._recognizer.handlers
        _recognizer = _GestureRecognizer(handlers: handlers.map { $0.with(.simultaneous) })
    }
}

public struct SpatialTapGesture: Gesture {
    public struct Value: Equatable {
        public var location: CGPoint
    }

    public let _recognizer: _GestureRecognizer<Value>

    public init(count: Int = 1, coordinateSpace: CoordinateSpace = .local) {
        _recognizer = _GestureRecognizer(count: count) { Value(location: $0.location(in: coordinateSpace)) }
    }
}

public struct TapGesture: Gesture {
    public typealias Value = Void

    public let _recognizer: _GestureRecognizer<Void>

    public init(count: Int = 1) { _recognizer = _GestureRecognizer(count: count) { _ in } }
}

extension TapHandler {
    fileprivate func with(_ precedence: Precedence) -> Self {
        var changed = self
        if self.precedence == .normal { changed.precedence = precedence }
        return changed
    }
}

extension View {
    public func gesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
        recognizing(gesture, with: .normal, including: mask)
    }

    public func gesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
        self.gesture(gesture, including: isEnabled ? .all : .subviews)
    }

    public func simultaneousGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
        recognizing(gesture, with: .simultaneous, including: mask)
    }

    public func highPriorityGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
        recognizing(gesture, with: .high, including: mask)
    }

    public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
        handlingTaps(with: [TapHandler(count: count) { _ in action() }])
    }

    @_disfavoredOverload
    public func onTapGesture(
        count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: @escaping (CGPoint) -> Void
    ) -> some View {
        handlingTaps(with: [TapHandler(count: count) { action($0.location(in: coordinateSpace)) }])
    }

    private func recognizing(
        _ gesture: some Gesture, with precedence: TapHandler.Precedence, including mask: GestureMask
    )
        -> some View
    {
        let handlers = mask.contains(.gesture) ? gesture._recognizer.handlers : []
        return handlingTaps(with: handlers.map { $0.with(mask.contains(.subviews) ? precedence : .high) })
    }
}
