// A picture has no accessibility tree. A label or an identifier names a control for a tap, and the rest change nothing.

@nonexhaustive public enum AccessibilityChildBehavior: Sendable {
    case ignore, contain, combine
}

@nonexhaustive public enum AccessibilityHeadingLevel: Sendable {
    case unspecified, h1, h2, h3, h4, h5, h6
}

public enum AccessibilityAdjustmentDirection: Sendable {
    case increment, decrement
}

public struct AccessibilityTraits: OptionSet, Sendable {
    public static let isButton = Self(rawValue: 1 << 0)
    public static let isHeader = Self(rawValue: 1 << 1)
    public static let isSelected = Self(rawValue: 1 << 2)
    public static let isLink = Self(rawValue: 1 << 3)
    public static let isImage = Self(rawValue: 1 << 4)
    public static let isStaticText = Self(rawValue: 1 << 5)
    public static let isSummaryElement = Self(rawValue: 1 << 6)
    public static let isModal = Self(rawValue: 1 << 7)
    public static let updatesFrequently = Self(rawValue: 1 << 8)
    public static let isToggle = Self(rawValue: 1 << 9)
    public static let isSearchField = Self(rawValue: 1 << 10)
    public static let isTabBar = Self(rawValue: 1 << 11)
    public static let playsSound = Self(rawValue: 1 << 12)
    public static let startsMediaSession = Self(rawValue: 1 << 13)
    public static let allowsDirectInteraction = Self(rawValue: 1 << 14)

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

extension View {
    public func accessibilityLabel(_ label: Text) -> some View { named(label) }
    public func accessibilityLabel(_ label: LocalizedStringKey) -> some View { named(Text(label)) }
    @_disfavoredOverload public func accessibilityLabel(_ label: some StringProtocol) -> some View {
        named(Text(label))
    }
    public func accessibilityValue(_ value: Text) -> some View { self }
    public func accessibilityValue(_ value: LocalizedStringKey) -> some View { self }
    @_disfavoredOverload public func accessibilityValue(_ value: some StringProtocol) -> some View { self }
    public func accessibilityHint(_ hint: Text) -> some View { self }
    public func accessibilityHint(_ hint: LocalizedStringKey) -> some View { self }
    @_disfavoredOverload public func accessibilityHint(_ hint: some StringProtocol) -> some View { self }
    public func accessibilityIdentifier(_ identifier: String) -> some View { named(Text(identifier)) }
    public func accessibilityHidden(_ hidden: Bool) -> some View { self }
    public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View { self }
    public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View { self }
    public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View { self }
    public func accessibilitySortPriority(_ priority: Double) -> some View { self }
    public func accessibilityIgnoresInvertColors(_ active: Bool = true) -> some View { self }
    public func accessibilityAction(_ handler: @escaping () -> Void) -> some View { self }
    public func accessibilityAction(named name: LocalizedStringKey, _ handler: @escaping () -> Void) -> some View {
        self
    }
    public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> some View { self }
    public func accessibilityRepresentation(@ViewBuilder representation: () -> some View) -> some View { self }
    public func accessibilityChildren(@ViewBuilder children: () -> some View) -> some View { self }
    public func accessibilityActions(@ViewBuilder _ content: () -> some View) -> some View { self }
    public func accessibilityInputLabels(_ labels: [String]) -> some View { self }
    public func accessibilityRespondsToUserInteraction(_ responds: Bool = true) -> some View { self }
    public func accessibilityShowsLargeContentViewer() -> some View { self }
    public func accessibilityAdjustableAction(_ handler: @escaping (AccessibilityAdjustmentDirection) -> Void)
        -> some View
    { self }
    public func help(_ text: Text) -> some View { self }
    public func help(_ text: LocalizedStringKey) -> some View { self }
    @_disfavoredOverload public func help(_ text: some StringProtocol) -> some View { self }
}
