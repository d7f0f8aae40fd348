import CausticViews
import Foundation

@nonexhaustive public enum ControlSize: Comparable, Hashable, CaseIterable, Sendable {
    case mini, small, regular, large, extraLarge
}

/// What a control is in, which decides its standard style.
enum ControlPlace {
    case free, list, toolbar
}

/// What the modifiers around a control ask of it.
struct ControlSettings: EnvironmentKey, Equatable {
    static let defaultValue = ControlSettings()

    var place = ControlPlace.free
    var size = ControlSize.regular
    var labels = Visibility.automatic
    var borderShape = ButtonBorderShape.automatic
    var picker = PickerKind.automatic
    var datePicker = DatePickerKind.compact
    var textField = TextFieldKind.plain
    var isInGroupBox = false
    var isOnDarkBar = false
    var isInSheet = false
}

extension EnvironmentValues {
    var controls: ControlSettings {
        get { self[ControlSettings.self] }
        set { self[ControlSettings.self] = newValue }
    }

    public var controlSize: ControlSize {
        get { controls.size }
        set { controls.size = newValue }
    }

    public var labelsVisibility: Visibility {
        get { controls.labels }
        set { controls.labels = newValue }
    }

    /// For a view that is shown apart from the list or the bar in which it is written.
    var detached: EnvironmentValues {
        var values = self
        values.controls.place = .free
        values.lists.isInsideRow = false
        values.leaveScrollView()
        return values
    }
}

extension View {
    public func controlSize(_ size: ControlSize) -> some View { environment(\.controlSize, size) }
    public func labelsHidden() -> some View { labelsVisibility(.hidden) }
    public func labelsVisibility(_ visibility: Visibility) -> some View { environment(\.labelsVisibility, visibility) }

    /// Sets the kind of one of the library's own styles. A style of another's has none, and is refused.
    func setting<Kind>(_ path: WritableKeyPath<EnvironmentValues, Kind>, to kind: Kind?, for style: String) -> some View
    {
        transformEnvironment(path) { $0 = kind ?? $0 }.refusing("\(style) of your own", if: kind == nil)
    }
}
