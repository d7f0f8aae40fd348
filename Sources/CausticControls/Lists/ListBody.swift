import CausticDrawing
import CausticViews
import Foundation

/// A list in the style that its environment has.
struct ListBody: View {
    @Environment(\.lists) private var settings
    @Environment(\.nextColumn) private var nextColumn
    private let content: AnyView
    private let selection: ListSelection?

    init(content: AnyView, selection: ListSelection?) {
        self.content = content
        self.selection = selection
    }

    var body: some View {
        ScrollView {
            LazyRows(.vertical, content: rows) { rows in
                VStack(spacing: 0) {
                    Group(sections: rows) { sections in
                        ForEach(sections) {
                            ListSection($0, isFirst: $0.id == sections.first?.id, selection: selection)
                        }
                    }
                }
            }
            .padding(.bottom, settings.kind.isGrouped ? 20 : 0)
            .frame(maxWidth: .infinity)
        }
        .transformEnvironment(\.scrollSettings.margins) { margins in
            for edge in [Edge.leading, .trailing] { margins[edge] = margins[edge] ?? settings.kind.margin }
        }
        .environment(\.lists.isInsideRow, false)
        .frame(idealWidth: CGSize.phone.width)
        .background(background)
        .navigationDestination(isPresented: (nextColumn == nil ? nil : selection?.hasOne) ?? .constant(false)) {
            nextColumn
        }
    }

    private var background: Surface {
        settings.background == .hidden ? .clear : settings.kind.isGrouped ? .grouped : .plain
    }

    private var rows: some View {
        content
            .preferringStyle(ListLabel.init)
            .preferringStyle { (button: PrimitiveButtonStyleConfiguration) in
                BorderlessButtonStyle().makeBody(configuration: button).fillingRow(with: button.action)
            }
            .environment(\.controls.place, .list)
            .environment(\.lists.hasSelection, selection != nil)
    }
}

private struct ListSection: View {
    @Environment(\.lists) private var settings
    private let section: SectionConfiguration
    private let isFirst: Bool
    private let selection: ListSelection?

    init(_ section: SectionConfiguration, isFirst: Bool, selection: ListSelection?) {
        self.section = section
        self.isFirst = isFirst
        self.selection = selection
    }

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            if !section.header.isEmpty { header.padding(insets(of: section.header, top: 0)) }
            rows
            if !section.footer.isEmpty {
                VStack(alignment: .leading) { section.footer }.font(.footnote).foregroundStyle(Color.secondary)
                    .padding(insets(of: section.footer, top: 7))
            }
        }
        .padding(.top, gapAbove)
    }

    private var kind: ListKind { settings.kind }
    private var options: RowOptions { section.containerValues.row }

    /// A header stands in the gap between two sections.
    private var gapAbove: CGFloat {
        guard kind.isGrouped else { return section.header.isEmpty ? 0 : 22 }
        if isFirst { return section.header.isEmpty ? 12 : 16 }
        return options.sectionSpacing ?? settings.sectionSpacing ?? (section.header.isEmpty ? 35 : 26)
    }

    @ViewBuilder private var header: some View {
        let lines = HStack { section.header }
        if kind == .sidebar || (options.headerProminence ?? settings.headerProminence) == .increased {
            lines.font(.title3.bold())
        } else if kind.isGrouped {
            lines.font(.footnote).textCase(.uppercase).foregroundStyle(Color.secondary)
        } else {
            lines.font(.subheadline.weight(.semibold)).foregroundStyle(Color.secondary)
        }
    }

    private var rows: some View {
        let spacing = settings.rowSpacing ?? 0
        let shape = RoundedRectangle(cornerRadius: kind.margin > 0 ? 10 : 0)
        let rows = Array(section.content)
        return VStack(spacing: spacing) {
            ForEach(Array(rows.enumerated()), id: \.element.id) { index, row in
                let next = rows.dropFirst(index + 1).first
                let isSeparated =
                    next.map { !$0.containerValues.row.hiddenSeparators.contains(.top) }
                    ?? (!kind.isGrouped && !row.containerValues.row.hidesSectionSeparator)
                let shown = ListRow(row, hasSeparator: isSeparated && spacing == 0, selection: selection)
                if spacing > 0 { shown.clipShape(shape) } else { shown }
            }
        }
        .clipShape(shape)
        .overlay(alignment: .top) { if kind == .grouped, !rows.isEmpty { Hairline() } }
        .overlay(alignment: .bottom) { if kind == .grouped, !rows.isEmpty { Hairline() } }
    }

    private func insets(of lines: SubviewsCollection, top: CGFloat) -> EdgeInsets {
        lines.first?.containerValues.row.insets
            ?? EdgeInsets(top: top, leading: ListRow.inset, bottom: 7 - top, trailing: ListRow.inset)
    }
}

/// The icon is tinted, and has a column of its own.
private struct ListLabel: View {
    @Environment(\.lists.itemTint) private var itemTint
    let configuration: LabelStyleConfiguration

    init(configuration: LabelStyleConfiguration) { self.configuration = configuration }

    var body: some View {
        HStack(spacing: 12) {
            configuration.icon.imageScale(.large)
                .foregroundStyle(itemTint.map(ForegroundOr.init) ?? ForegroundOr(.tint))
                .frame(minWidth: 28).frame(height: 22)
            TitleAndSubtitles(label: configuration.title).alignmentGuide(.listRowSeparatorLeading) { _ in 0 }
        }
    }
}
