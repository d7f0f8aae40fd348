import CausticDrawing
import CausticViews
import Foundation

struct ListRow: View {
    /// From a row's sides to its content.
    static let inset: CGFloat = 20

    @Environment(\.lists) private var settings
    @Environment(\.editMode) private var editMode
    private let content: Subview
    private let hasSeparator: Bool
    private let isSelected: Binding<Bool>?
    private let options: RowOptions

    init(_ content: Subview, hasSeparator: Bool, selection: ListSelection?) {
        self.content = content
        options = content.containerValues.row
        self.hasSeparator = hasSeparator && !options.hiddenSeparators.contains(.bottom)
        isSelected = selection?.isSelected(content.containerValues)
    }

    var body: some View {
        RowLayout(insets: insets, minimumHeight: settings.minimumRowHeight) {
            line
            if hasSeparator { Hairline(color: options.separatorTint ?? .separator) }
        }
        .background { background }
        .transformPreference(RowAction.self) { $0 = $0 ?? isSelected.map { row in { row.wrappedValue = true } } }
        .tapTarget(from: RowAction.self)
    }

    private var isEditing: Bool { editMode?.wrappedValue.isEditing == true }

    private var insets: EdgeInsets {
        let vertical: CGFloat = options.isCompact ? 5 : 11
        return options.insets ?? EdgeInsets(top: vertical, leading: Self.inset, bottom: vertical, trailing: Self.inset)
    }

    private var line: some View {
        HStack(spacing: 11) {
            if isEditing, let isSelected {
                let symbol = isSelected.wrappedValue ? "checkmark.circle.fill" : "circle"
                Image(systemName: symbol).font(.title2).foregroundStyle(
                    isSelected.wrappedValue ? TintOr(.blue) : TintOr(.tertiaryLabel))
            } else if isEditing, options.canDelete == true {
                Image(systemName: "minus.circle.fill").font(.title2).foregroundStyle(.red).frame(height: 22)
            }
            content.environment(\.lists.isInsideRow, true).frame(maxWidth: .infinity, alignment: .leading)
            options.badge?.foregroundStyle(Color.secondary)
            if isEditing, options.canMove == true {
                Image(systemName: "line.3.horizontal").font(.title3).foregroundStyle(Color.tertiaryLabel)
            } else if options.leadsOn {
                DisclosureIndicator().foregroundStyle(Color.tertiaryLabel)
            }
        }
    }

    @ViewBuilder private var background: some View {
        if let own = options.background {
            own
        } else if isSelected?.wrappedValue == true {
            Color.selectedRow
        } else {
            Rectangle().fill(settings.kind.isGrouped ? Surface.raised : .plain)
        }
    }
}

/// What a tap anywhere in a row does.
private enum RowAction: PreferenceKey {
    static func reduce(value: inout (() -> Void)?, nextValue: () -> (() -> Void)?) { value = value ?? nextValue() }
}

extension View {
    /// Unless the view is disabled, a tap anywhere in its row runs the action.
    func fillingRow(with action: @escaping () -> Void) -> some View { modifier(RowFilling(action: action)) }
}

private struct RowFilling: ViewModifier {
    @Environment(\.isEnabled) var isEnabled
    let action: () -> Void

    func body(content: Content) -> some View {
        content.preference(key: RowAction.self, value: isEnabled ? action : nil)
    }
}

/// Insets a row's content, and puts its separator under it, from where its text starts.
private struct RowLayout: Layout {
    let insets: EdgeInsets
    let minimumHeight: CGFloat

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let content = subviews[0].sizeThatFits(offer(in: proposal.width))
        return CGSize(
            width: proposal.width ?? content.width + insets.leading + insets.trailing,
            height: max(minimumHeight, content.height + insets.top + insets.bottom))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let offer = offer(in: bounds.width)
        let start = CGPoint(x: bounds.minX + insets.leading, y: bounds.midY + (insets.top - insets.bottom) / 2)
        subviews[0].place(at: start, anchor: .leading, proposal: offer)
        guard subviews.count > 1 else { return }
        let guides = subviews[0].dimensions(in: offer)
        let left = start.x + guides[.listRowSeparatorLeading]
        let right = guides[explicit: .listRowSeparatorTrailing].map { start.x + $0 } ?? bounds.maxX
        subviews[1].place(
            at: CGPoint(x: left, y: bounds.maxY), anchor: .bottomLeading,
            proposal: ProposedViewSize(width: right - left, height: nil))
    }

    private func offer(in width: CGFloat?) -> ProposedViewSize {
        ProposedViewSize(width: width.map { $0 - insets.leading - insets.trailing }, height: nil)
    }
}

extension HorizontalAlignment {
    private enum SeparatorLeading: AlignmentID {
        static func defaultValue(in view: ViewDimensions) -> CGFloat { 0 }
    }

    private enum SeparatorTrailing: AlignmentID {
        static func defaultValue(in view: ViewDimensions) -> CGFloat { view.width }
    }

    public static let listRowSeparatorLeading = HorizontalAlignment(SeparatorLeading.self)
    public static let listRowSeparatorTrailing = HorizontalAlignment(SeparatorTrailing.self)
}
