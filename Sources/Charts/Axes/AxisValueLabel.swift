import CausticViews
import Foundation

/// The label of one of an axis's values. `multiLabelAlignment` aligns the labels of a y axis with each other, and
/// `offsetsMarks` says whether bars make room for a label that is above them.
public struct AxisValueLabel<Content: View>: AxisMark {
    public private(set) var _parts: [_AxisPart]

    public init(
        centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
        collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
        orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
        verticalSpacing: CGFloat? = nil, @ViewBuilder content: () -> Content
    ) {
        let label = AxisLabel(
            content: .view(AnyView(content())), anchor: anchor, alignment: multiLabelAlignment,
            collisions: collisionResolution, offsetsMarks: offsetsMarks, orientation: orientation,
            horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
        _parts = [_AxisPart(kind: .label(label), isCentered: centered)]
    }
}

extension AxisValueLabel where Content == Text {
    public init(
        _ titleKey: LocalizedStringKey, centered: Bool? = nil, anchor: UnitPoint? = nil,
        multiLabelAlignment: Alignment? = nil, collisionResolution: AxisValueLabelCollisionResolution = .automatic,
        offsetsMarks: Bool? = nil, orientation: AxisValueLabelOrientation = .automatic,
        horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil
    ) {
        self.init(
            centered: centered, anchor: anchor, multiLabelAlignment: multiLabelAlignment,
            collisionResolution: collisionResolution, offsetsMarks: offsetsMarks, orientation: orientation,
            horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing
        ) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, centered: Bool? = nil, anchor: UnitPoint? = nil,
        multiLabelAlignment: Alignment? = nil, collisionResolution: AxisValueLabelCollisionResolution = .automatic,
        offsetsMarks: Bool? = nil, orientation: AxisValueLabelOrientation = .automatic,
        horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil
    ) {
        self.init(
            centered: centered, anchor: anchor, multiLabelAlignment: multiLabelAlignment,
            collisionResolution: collisionResolution, offsetsMarks: offsetsMarks, orientation: orientation,
            horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing
        ) { Text(title) }
    }
}

extension AxisValueLabel where Content == Never {
    /// Shows the value itself.
    public init(
        centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
        collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
        orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
        verticalSpacing: CGFloat? = nil
    ) {
        let label = AxisLabel(
            content: .value, anchor: anchor, alignment: multiLabelAlignment, collisions: collisionResolution,
            offsetsMarks: offsetsMarks, orientation: orientation, horizontalSpacing: horizontalSpacing,
            verticalSpacing: verticalSpacing)
        _parts = [_AxisPart(kind: .label(label), isCentered: centered)]
    }

    /// A value that the format cannot take gets no label.
    public init<Format: FormatStyle & Sendable>(
        format: Format, centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
        collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
        orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
        verticalSpacing: CGFloat? = nil
    ) where Format.FormatInput: Plottable & Sendable, Format.FormatOutput == String {
        self = Self(
            centered: centered, anchor: anchor, multiLabelAlignment: multiLabelAlignment,
            collisionResolution: collisionResolution, offsetsMarks: offsetsMarks, orientation: orientation,
            horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing
        ).formatted(by: format.text)
    }

    package func formatted(by text: @escaping (Datum) -> Text?) -> Self {
        var formatted = self
        formatted._parts = _parts.map { part in
            guard case .label(var label) = part.kind else { return part }
            label.content = .formatted(text)
            return _AxisPart(kind: .label(label), isCentered: part.isCentered)
        }
        return formatted
    }
}

extension FormatStyle where Self: Sendable, FormatInput: Plottable & Sendable, FormatOutput == String {
    package func text(for datum: Datum) -> Text? { FormatInput(datum: datum).map { Text($0, format: self) } }
}
