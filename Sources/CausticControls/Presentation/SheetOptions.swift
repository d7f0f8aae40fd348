import CausticViews
import Foundation

/// A height at which a sheet rests.
public struct PresentationDetent: Hashable, Sendable {
    public static let medium = fraction(0.52)
    public static let large = fraction(1)

    fileprivate let fraction: CGFloat
    fileprivate let points: CGFloat

    public static func fraction(_ fraction: CGFloat) -> Self { Self(fraction: fraction, points: 0) }
    public static func height(_ height: CGFloat) -> Self { Self(fraction: 0, points: height) }
}

/// What a sheet's content asks of it.
struct SheetOptions: PreferenceKey, Equatable {
    static let defaultValue = SheetOptions()

    var detents: Set<PresentationDetent> = []
    var selected: PresentationDetent?
    var grabber = Visibility.automatic
    var cornerRadius: CGFloat?
    /// Whether it dims what is behind it, and takes its taps.
    var isModal = true

    var showsGrabber: Bool { grabber == .visible || grabber == .automatic && detents.count > 1 }

    static func reduce(value: inout Self, nextValue: () -> Self) { if value == defaultValue { value = nextValue() } }

    /// A sheet starts at its lowest detent.
    func height(atMost most: CGFloat) -> CGFloat {
        (selected.map { [$0] } ?? detents).reduce(most) { min($0, $1.fraction * most + $1.points) }
    }
}

private enum SheetBackground: PreferenceKey {
    static var defaultValue: AnyView? { nil }

    static func reduce(value: inout AnyView?, nextValue: () -> AnyView?) { value = value ?? nextValue() }
}

@nonexhaustive public enum PresentationAdaptation: Sendable {
    case automatic, sheet, fullScreenCover, popover, none
}

public struct PresentationBackgroundInteraction: Sendable {
    public static let automatic = Self(isEnabled: false)
    public static let disabled = Self(isEnabled: false)
    public static let enabled = Self(isEnabled: true)

    fileprivate let isEnabled: Bool

    /// A sheet rests at its lowest detent, so it is never above this one.
    public static func enabled(upThrough detent: PresentationDetent) -> Self { enabled }
}

@nonexhaustive public enum PresentationSizing: Sendable {
    case automatic, page, form, fitted
}

@nonexhaustive public enum PresentationContentInteraction: Sendable {
    case automatic, resizes, scrolls
}

extension View {
    public func presentationDetents(_ detents: Set<PresentationDetent>) -> some View {
        transformPreference(SheetOptions.self) { $0.detents = detents }
    }

    public func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>)
        -> some View
    {
        let selected = selection.wrappedValue
        return presentationDetents(detents).transformPreference(SheetOptions.self) { $0.selected = selected }
    }

    public func presentationDragIndicator(_ visibility: Visibility) -> some View {
        transformPreference(SheetOptions.self) { $0.grabber = visibility }
    }

    public func presentationCornerRadius(_ radius: CGFloat?) -> some View {
        transformPreference(SheetOptions.self) { $0.cornerRadius = radius }
    }

    public func presentationBackground(_ style: some ShapeStyle) -> some View {
        presentationBackground { Rectangle().fill(style) }
    }

    public func presentationBackground(alignment: Alignment = .center, @ViewBuilder content: () -> some View)
        -> some View
    {
        let background = ZStack(content: content).fillingProposal(alignment: alignment)
        return preference(key: SheetBackground.self, value: AnyView(background))
    }

    public func presentationCompactAdaptation(_ adaptation: PresentationAdaptation) -> some View {
        refusing("presentationCompactAdaptation(.\(adaptation))", if: adaptation != .automatic && adaptation != .sheet)
    }

    public func presentationBackgroundInteraction(_ interaction: PresentationBackgroundInteraction) -> some View {
        transformPreference(SheetOptions.self) { $0.isModal = !interaction.isEnabled }
    }

    /// On a phone, every sheet is as wide as the screen.
    public func presentationSizing(_ sizing: PresentationSizing) -> some View { self }
    public func presentationContentInteraction(_ behavior: PresentationContentInteraction) -> some View { self }
    public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View { self }

    func sheetBackground() -> some View {
        backgroundPreferenceValue(SheetBackground.self) { $0 ?? AnyView(Rectangle().fill(Surface.plain)) }
            .blockingTaps()
    }
}
