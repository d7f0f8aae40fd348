import CausticViews

/// Closes the sheet or the page that a view is in.
public struct DismissAction {
    private let action: () -> Void

    init(_ action: @escaping () -> Void) { self.action = action }

    public func callAsFunction() { action() }
}

public struct PresentationMode {
    fileprivate let action: DismissAction?

    public var isPresented: Bool { action != nil }

    public mutating func dismiss() { action?() }
}

extension EnvironmentValues {
    private enum DismissalKey: EnvironmentKey {
        static var defaultValue: DismissAction? { nil }
    }

    private enum CloseKey: EnvironmentKey {
        static var defaultValue: DismissAction? { nil }
    }

    var dismissal: DismissAction? {
        get { self[DismissalKey.self] }
        set { self[DismissalKey.self] = newValue }
    }

    /// Closes the sheet, the menu or the alert that a view is in.
    var closePresentation: DismissAction? {
        get { self[CloseKey.self] }
        set { self[CloseKey.self] = newValue }
    }

    public var dismiss: DismissAction { dismissal ?? DismissAction {} }
    public var isPresented: Bool { dismissal != nil }
    public var presentationMode: Binding<PresentationMode> { .constant(PresentationMode(action: dismissal)) }
}
