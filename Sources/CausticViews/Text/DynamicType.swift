import Foundation

/// How large the user wants text to be.
public enum DynamicTypeSize: Hashable, Comparable, CaseIterable, Sendable {
    case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
    case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

    public var isAccessibilitySize: Bool { self >= .accessibility1 }
}

extension Font.TextStyle {
    /// The size in points, and the distance from one baseline to the next, from Apple's Human Interface Guidelines.
    func metrics(at setting: DynamicTypeSize) -> (size: CGFloat, pitch: CGFloat) {
        let column = setting == .large ? 3 : DynamicTypeSize.allCases.firstIndex(of: setting) ?? 3
        let row = table
        return (CGFloat(row.sizes[column]), CGFloat(row.pitches[column]))
    }

    private var table: (sizes: InlineArray<12, UInt8>, pitches: InlineArray<12, UInt8>) {
        switch self {
        case .largeTitle:
            ([31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60], [38, 39, 40, 41, 43, 46, 48, 52, 57, 61, 66, 70])
        case .title:
            ([25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58], [31, 32, 33, 34, 37, 39, 41, 46, 51, 57, 62, 68])
        case .title2:
            ([19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56], [24, 25, 26, 28, 30, 32, 34, 41, 47, 52, 59, 66])
        case .title3:
            ([17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55], [22, 23, 24, 25, 28, 30, 32, 38, 44, 51, 58, 65])
        case .headline, .body:
            ([14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53], [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62])
        case .callout:
            ([13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51], [18, 19, 20, 21, 23, 25, 28, 32, 39, 46, 52, 60])
        case .subheadline:
            ([12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49], [16, 18, 19, 20, 22, 24, 28, 31, 37, 43, 50, 58])
        case .footnote:
            ([12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44], [16, 16, 16, 18, 20, 22, 24, 29, 33, 40, 46, 52])
        case .caption:
            ([11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43], [13, 13, 13, 16, 19, 21, 23, 28, 32, 39, 44, 51])
        case .caption2:
            ([11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40], [13, 13, 13, 13, 18, 20, 22, 25, 30, 35, 41, 48])
        }
    }
}

extension View {
    public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { withEnvironment { $0.dynamicTypeSize = size } }

    /// Keeps the size that the view inherits within the range.
    public func dynamicTypeSize(_ range: some RangeExpression<DynamicTypeSize>) -> some View {
        let allowed = DynamicTypeSize.allCases.filter(range.contains)
        return withEnvironment { environment in
            let inherited = environment.dynamicTypeSize
            environment.dynamicTypeSize = allowed.first { $0 >= inherited } ?? allowed.last ?? inherited
        }
    }
}

/// A length that grows and shrinks with a text style.
@propertyWrapper
public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
    @Environment(\.dynamicTypeSize) private var setting
    private let value: Value
    private let style: Font.TextStyle

    public var wrappedValue: Value { value * Value(setting.scale(of: style)) }

    public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle = .body) {
        value = wrappedValue
        style = textStyle
    }
}

extension DynamicTypeSize {
    /// Beside the default size.
    package func scale(of style: Font.TextStyle) -> CGFloat {
        style.metrics(at: self).size / style.metrics(at: .large).size
    }
}
