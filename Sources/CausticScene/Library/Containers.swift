import CausticViews
import Foundation

extension Library {
    @Bindings static var containers: [BuiltIn] {
        view("EmptyView()") { EmptyView() }
        view("AnyView(_:)") { (view: SomeView) in view.view }
        view("Group(content:)") { (content: ViewBlock) in content }
        view("Spacer(minLength:)") { (length: CGFloat?) in Spacer(minLength: length) }
        view("Divider()") { Divider() }
        view("HStack(alignment:spacing:content:)") {
            (alignment: VerticalAlignment?, spacing: CGFloat?, content: ViewBlock) in
            HStack(alignment: alignment ?? .center, spacing: spacing) { content }
        }
        view("VStack(alignment:spacing:content:)") {
            (alignment: HorizontalAlignment?, spacing: CGFloat?, content: ViewBlock) in
            VStack(alignment: alignment ?? .center, spacing: spacing) { content }
        }
        view("ZStack(alignment:content:)") { (alignment: Alignment?, content: ViewBlock) in
            ZStack(alignment: alignment ?? .center) { content }
        }
        view("LazyHStack(alignment:spacing:content:)") {
            (alignment: VerticalAlignment?, spacing: CGFloat?, content: ViewBlock) in
            LazyHStack(alignment: alignment ?? .center, spacing: spacing) { content }
        }
        view("LazyVStack(alignment:spacing:content:)") {
            (alignment: HorizontalAlignment?, spacing: CGFloat?, content: ViewBlock) in
            LazyVStack(alignment: alignment ?? .center, spacing: spacing) { content }
        }
        view("ViewThatFits(in:content:)") { (axes: Axis.Set?, content: ViewBlock) in
            ViewThatFits(in: axes ?? [.horizontal, .vertical]) { content }
        }
        view("GeometryReader(content:)") { (content: Callback) in GeometryReader { content.views(for: .native($0)) } }
        view("ForEach(_:id:content:)") { (data: Value, id: MemberPath?, content: Callback) in
            try forEach(data, id: id?.path, content: content)
        }

        view("Grid(alignment:horizontalSpacing:verticalSpacing:content:)") {
            (alignment: Alignment?, across: CGFloat?, down: CGFloat?, content: ViewBlock) in
            Grid(alignment: alignment ?? .center, horizontalSpacing: across, verticalSpacing: down) { content }
        }
        view("GridRow(alignment:content:)") { (alignment: VerticalAlignment?, content: ViewBlock) in
            GridRow(alignment: alignment) { content }
        }
        modifier("gridCellColumns(_:)") { (view, count: Int) in view.gridCellColumns(count) }
        modifier("gridCellAnchor(_:)") { (view, anchor: UnitPoint) in view.gridCellAnchor(anchor) }
        modifier("gridColumnAlignment(_:)") { (view, guide: HorizontalAlignment) in view.gridColumnAlignment(guide) }
        modifier("gridCellUnsizedAxes(_:)") { (view, axes: Axis.Set) in view.gridCellUnsizedAxes(axes) }

        view("LazyVGrid(columns:alignment:spacing:content:)") {
            (columns: [GridItem], alignment: HorizontalAlignment?, spacing: CGFloat?, content: ViewBlock) in
            LazyVGrid(columns: columns, alignment: alignment ?? .center, spacing: spacing) { content }
        }
        view("LazyHGrid(rows:alignment:spacing:content:)") {
            (rows: [GridItem], alignment: VerticalAlignment?, spacing: CGFloat?, content: ViewBlock) in
            LazyHGrid(rows: rows, alignment: alignment ?? .center, spacing: spacing) { content }
        }
        function("GridItem(_:spacing:alignment:)") { (size: GridItem.Size?, spacing: CGFloat?, alignment: Alignment?) in
            GridItem(size ?? .flexible(), spacing: spacing, alignment: alignment)
        }
        function("GridItem.Size.fixed(_:)") { (length: CGFloat) in GridItem.Size.fixed(length) }
        function("GridItem.Size.flexible(minimum:maximum:)") { (least: CGFloat?, most: CGFloat?) in
            GridItem.Size.flexible(minimum: least ?? 10, maximum: most ?? .infinity)
        }
        function("GridItem.Size.adaptive(minimum:maximum:)") { (least: CGFloat, most: CGFloat?) in
            GridItem.Size.adaptive(minimum: least, maximum: most ?? .infinity)
        }
        view("Section(content:header:footer:)") { (content: ViewBlock, header: ViewBlock?, footer: ViewBlock?) in
            Section(content: { content }, header: { header }, footer: { footer })
        }
        view("Section(header:content:)") { (header: SomeView, content: ViewBlock) in Section(header: header) { content }
        }
        view("Section(_:content:)") { (title: Title, content: ViewBlock) in Section(header: title.text) { content } }

        function("HStackLayout(alignment:spacing:)") { (alignment: VerticalAlignment?, spacing: CGFloat?) in
            AnyLayout(HStackLayout(alignment: alignment ?? .center, spacing: spacing))
        }
        function("VStackLayout(alignment:spacing:)") { (alignment: HorizontalAlignment?, spacing: CGFloat?) in
            AnyLayout(VStackLayout(alignment: alignment ?? .center, spacing: spacing))
        }
        function("ZStackLayout(alignment:)") { (alignment: Alignment?) in
            AnyLayout(ZStackLayout(alignment: alignment ?? .center))
        }
        function("GridLayout(alignment:horizontalSpacing:verticalSpacing:)") {
            (alignment: Alignment?, across: CGFloat?, down: CGFloat?) in
            AnyLayout(GridLayout(alignment: alignment ?? .center, horizontalSpacing: across, verticalSpacing: down))
        }
        function("AnyLayout(_:)") { (layout: AnyLayout) in layout }
        member("callAsFunction(_:)") { (layout: AnyLayout, content: ViewBlock) in SomeView(layout { content }) }

        modifier("id(_:)") { (view, id: Fingerprint) in view.id(id) }
        modifier("tag(_:)") { (view, tag: Fingerprint) in view.tag(tag) }
        modifier("modifier(_:)") { (view, modifier: Conforming<ModifierProtocol>) in
            modifier.view(from: "body", around: view)
        }
        view("ModifiedContent(content:modifier:)") { (view: SomeView, modifier: Conforming<ModifierProtocol>) in
            modifier.view(from: "body", around: view.view)
        }
    }

    /// Without a key path, an element is known by its `id` if it has one, and otherwise by its position.
    private static func forEach(_ data: Value, id: [String]?, content: Callback) throws -> any View {
        let interpreter = content.interpreter
        if case .range(let range) = data, try interpreter.integers(in: range).clampedCount > ViewLimits.views {
            throw ViewLimits.tooManyViews
        }
        let rows = try interpreter.elements(of: data).enumerated().map { position, element in
            let key =
                try id.map { try interpreter.follow($0, from: element) }
                ?? interpreter.property(interpreter.members(named: "id"), of: element)
            return Row(
                id: try key.map(interpreter.fingerprint)
                    ?? .int(data.kinds.contains("Range") ? interpreter.require(element, as: Int.self) : position),
                element: element)
        }
        return ForEach(rows) { content.views(for: $0.element) }
    }
}

private struct Row: Identifiable {
    let id: Fingerprint
    let element: Value
}
