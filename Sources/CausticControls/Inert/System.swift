import CausticViews
import Foundation

// A picture has no system around it. These let a view from an app compile, and say what an app in front would hear.

@nonexhaustive public enum ScenePhase: Comparable, Hashable, Sendable {
    case background, inactive, active
}

@nonexhaustive public enum ColorSchemeContrast: Hashable, Sendable {
    case standard, increased
}

extension EnvironmentValues {
    public var scenePhase: ScenePhase { .active }
    public var colorSchemeContrast: ColorSchemeContrast { .standard }
    public var accessibilityReduceMotion: Bool { false }
    public var accessibilityReduceTransparency: Bool { false }
    public var accessibilityDifferentiateWithoutColor: Bool { false }
    public var accessibilityVoiceOverEnabled: Bool { false }
    public var accessibilityInvertColors: Bool { false }
    public var isLuminanceReduced: Bool { false }
    public var isFocused: Bool { false }
    public var isSearching: Bool { false }
    public var dismissSearch: DismissAction { DismissAction {} }
}

extension View {
    public func statusBar(hidden: Bool) -> some View { self }
    public func statusBarHidden(_ hidden: Bool = true) -> some View { self }
    public func persistentSystemOverlays(_ visibility: Visibility) -> some View { self }
    public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View { self }
    public func customizationID(_ id: String) -> some View { self }
    public func equatable() -> some View { self }

    /// As on a phone.
    public func scenePadding(_ edges: Edge.Set = .all) -> some View { padding(edges, 16) }
}
