import Foundation

public enum UserInterfaceSizeClass: Hashable, Sendable {
    case compact, regular
}

public enum Visibility: Hashable, CaseIterable, Sendable {
    case automatic, visible, hidden
}

extension EnvironmentValues {
    private enum EnabledKey: EnvironmentKey {
        static let defaultValue = true
    }

    private struct SizeClassSetting {
        let sizeClass: UserInterfaceSizeClass?
    }

    private enum SizeClassKey: EnvironmentKey {
        static var defaultValue: [Axis: SizeClassSetting] { [:] }
    }

    /// False inside any view that is `disabled`.
    public var isEnabled: Bool {
        get { self[EnabledKey.self] }
        set { self[EnabledKey.self] = newValue }
    }

    /// Until it is set, it is regular on a canvas of at least 700 points across, and otherwise compact, as on a phone.
    public var horizontalSizeClass: UserInterfaceSizeClass? {
        get { sizeClass(along: .horizontal, isRegular: containerSize.width ?? 0 >= 700) }
        set { self[SizeClassKey.self][.horizontal] = SizeClassSetting(sizeClass: newValue) }
    }

    /// Until it is set, it is compact on a canvas of less than 500 points in height, and otherwise regular.
    public var verticalSizeClass: UserInterfaceSizeClass? {
        get { sizeClass(along: .vertical, isRegular: containerSize.height ?? .infinity >= 500) }
        set { self[SizeClassKey.self][.vertical] = SizeClassSetting(sizeClass: newValue) }
    }

    private func sizeClass(along axis: Axis, isRegular: Bool) -> UserInterfaceSizeClass? {
        if let setting = self[SizeClassKey.self][axis] { return setting.sizeClass }
        return isRegular ? .regular : .compact
    }
}

extension View {
    /// No view inside one that is disabled can be enabled again.
    public func disabled(_ disabled: Bool) -> some View { withEnvironment { $0.isEnabled = $0.isEnabled && !disabled } }
}
