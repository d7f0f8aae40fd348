import CausticDrawing
import Foundation

/// Why a view's content is not to be shown.
public struct RedactionReasons: OptionSet, Sendable {
    /// Text becomes bars, and pictures become boxes.
    public static let placeholder = Self(rawValue: 1)
    /// The same, for the views that are `privacySensitive`.
    public static let privacy = Self(rawValue: 2)
    /// Changes nothing by itself.
    public static let invalidated = Self(rawValue: 4)

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

extension View {
    public func redacted(reason: RedactionReasons) -> some View {
        withEnvironment { $0.redactionReasons.formUnion(reason) }
    }
    public func unredacted() -> some View { withEnvironment { $0.redactionReasons = [] } }
    public func privacySensitive(_ sensitive: Bool = true) -> some View {
        withEnvironment { $0.isPrivacySensitive = sensitive }
    }
}

extension EnvironmentValues {
    var isRedacted: Bool {
        redactionReasons.contains(.placeholder) || isPrivacySensitive && redactionReasons.contains(.privacy)
    }
}

extension DisplayList {
    /// What stands for something that is redacted.
    mutating func addPlaceholder(in frame: CGRect, cornerRadius: CGFloat, with paint: Paint) {
        var faint = paint
        faint.opacity *= 0.16
        add(.fill(Path(roundedRect: frame, cornerRadius: cornerRadius, style: .circular)), with: faint)
    }
}
