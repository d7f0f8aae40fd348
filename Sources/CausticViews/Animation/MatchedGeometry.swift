import Foundation

/// Makes ids that are private to one view.
@propertyWrapper
public struct Namespace: DynamicProperty, ContextReader, SelfComparing {
    public struct ID: Hashable, Sendable {
        fileprivate var owner: ObjectIdentifier?

        package init(in context: Context) { owner = ObjectIdentifier(context.element(.state, orMake: Element.init)) }
        package init() {}
    }

    public private(set) var wrappedValue = ID()

    public init() {}

    mutating func read(_ context: Context, named name: String) -> Bool {
        wrappedValue = ID(in: context)
        return false
    }

    func isSame(as other: Namespace) -> Bool { true }
}

public struct MatchedGeometryProperties: OptionSet, Sendable {
    public static let position = Self(rawValue: 1)
    public static let size = Self(rawValue: 2)
    public static let frame: Self = [.position, .size]

    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }
}

extension View {
    /// Views with one id share a frame, which is the source's. A source that takes another's place starts from that one's
    /// frame, and the other goes with it as it leaves. The frame is offered to the view, which may not take it.
    public func matchedGeometryEffect(
        id: some Hashable, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
        anchor: UnitPoint = .center, isSource: Bool = true
    ) -> some View {
        wrapped(
            by: MatchedGeometry(
                key: .init(id: id, namespace: namespace), properties: properties, anchor: anchor, isSource: isSource))
    }
}
