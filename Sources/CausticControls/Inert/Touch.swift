import CausticViews
import Foundation

// Nobody drags, holds or feels a picture. These let a view from an app compile, and change nothing.

public struct SensoryFeedback: Equatable, Sendable {
    @nonexhaustive public enum Weight: Sendable {
        case light, medium, heavy
    }

    @nonexhaustive public enum Flexibility: Sendable {
        case rigid, solid, soft
    }

    public static let success = Self()
    public static let warning = Self()
    public static let error = Self()
    public static let selection = Self()
    public static let increase = Self()
    public static let decrease = Self()
    public static let start = Self()
    public static let stop = Self()
    public static let alignment = Self()
    public static let levelChange = Self()
    public static let impact = Self()

    public static func impact(weight: SensoryFeedback.Weight = .medium, intensity: Double = 1) -> Self { Self() }
    public static func impact(flexibility: SensoryFeedback.Flexibility, intensity: Double = 1) -> Self { Self() }
}

@nonexhaustive public enum ScrollIndicatorVisibility: Sendable {
    case automatic, visible, hidden, never
}

@nonexhaustive public enum ScrollBounceBehavior: Sendable {
    case automatic, always, basedOnSize
}

@nonexhaustive public enum ScrollDismissesKeyboardMode: Sendable {
    case automatic, immediately, interactively, never
}

@nonexhaustive public enum ScrollTargetBehavior: Sendable {
    @nonexhaustive public enum LimitBehavior: Sendable {
        case automatic, always, never
    }

    case paging

    public static let viewAligned = paging

    public static func viewAligned(limitBehavior: ScrollTargetBehavior.LimitBehavior) -> Self { .paging }
}

@nonexhaustive public enum HoverEffect: Sendable {
    case automatic, highlight, lift
}

@nonexhaustive public enum MenuOrder: Sendable {
    case automatic, priority, fixed
}

@nonexhaustive public enum ButtonRepeatBehavior: Sendable {
    case automatic, enabled, disabled
}

extension View {
    public func sensoryFeedback(_ feedback: SensoryFeedback, trigger: some Equatable) -> some View { self }

    public func sensoryFeedback<Trigger: Equatable>(
        _ feedback: SensoryFeedback, trigger: Trigger, condition: @escaping (Trigger, Trigger) -> Bool
    ) -> some View { self }

    public func sensoryFeedback<Trigger: Equatable>(
        trigger: Trigger, _ feedback: @escaping (Trigger, Trigger) -> SensoryFeedback?
    ) -> some View { self }

    public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal])
        -> some View
    { self }
    public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = .vertical) -> some View { self }
    public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View { self }
    public func scrollDisabled(_ disabled: Bool) -> some View { self }
    public func scrollTargetBehavior(_ behavior: ScrollTargetBehavior) -> some View { self }
    public func scrollTargetLayout(isEnabled: Bool = true) -> some View { self }
    public func refreshable(action: @escaping () async -> Void) -> some View { self }

    public func swipeActions(
        edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> some View
    )
        -> some View
    { self }

    public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View { self }
    public func contextMenu(@ViewBuilder menuItems: () -> some View, @ViewBuilder preview: () -> some View) -> some View
    { self }
    public func draggable<Payload>(_ payload: Payload) -> some View { self }
    public func selectionDisabled(_ isDisabled: Bool = true) -> some View { self }
    public func hoverEffect(_ effect: HoverEffect = .automatic, isEnabled: Bool = true) -> some View { self }
    public func menuOrder(_ order: MenuOrder) -> some View { self }
    public func menuIndicator(_ visibility: Visibility) -> some View { self }
    public func buttonRepeatBehavior(_ behavior: ButtonRepeatBehavior) -> some View { self }
    public func defersSystemGestures(on edges: Edge.Set) -> some View { self }
}
