import Caustic

/// The containers, and the modifiers that lay out.
struct Arrangements: View {
    var body: some View {
        LazyVGrid(
            columns: [
                GridItem(.fixed(90)), GridItem(.flexible(minimum: 20), spacing: 2), .init(.adaptive(minimum: 90)),
            ], spacing: 4
        ) {
            Section("Header") {
                Group {
                    HStack(alignment: .lastTextBaseline, spacing: 1) {
                        dot
                        Text("a")
                        Spacer(minLength: 2)
                        Divider()
                        dot
                    }
                    ZStack(alignment: .bottomTrailing) {
                        Color.mint.zIndex(-1)
                        dot.zIndex(1)
                        dot.offset(x: -4, y: -4)
                    }
                    Grid(alignment: .top, horizontalSpacing: 2, verticalSpacing: 3) {
                        GridRow {
                            dot
                            Color.blue.gridCellUnsizedAxes([.horizontal, .vertical])
                            dot.gridColumnAlignment(.trailing)
                        }
                        GridRow(alignment: .bottom) {
                            Text("wide").gridCellColumns(2)
                            dot.gridCellAnchor(.topLeading)
                        }
                    }
                    LazyHGrid(rows: Array(repeating: GridItem(), count: 2), spacing: 1) { ForEach(0..<5) { _ in dot } }
                    ViewThatFits(in: .horizontal) {
                        Text("far too long to fit in here")
                        dot
                    }
                    GeometryReader { dot.position(x: $0.size.width / 3, y: $0.frame(in: .named("cell")).maxY / 2) }
                        .padding(.top, 8).coordinateSpace(name: "cell")
                    AnyLayout(VStackLayout(alignment: .leading, spacing: 2)) {
                        dot
                        Text("b")
                    }
                    LazyVStack(alignment: .trailing) {
                        LazyHStack(spacing: 2) {
                            dot
                            dot.hidden()
                            dot
                        }
                    }
                    Color.pink.aspectRatio(4 / 3, contentMode: .fit).padding(
                        EdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 14))
                    Circle().scaledToFit().frame(minWidth: 10, maxWidth: 30, maxHeight: .infinity, alignment: .top)
                        .padding([.leading, .bottom])
                    HStack {
                        Text("first text").layoutPriority(1)
                        Text("second").fixedSize(horizontal: false, vertical: true)
                    }
                    dot.padding().background(.yellow, in: .rect(cornerRadius: 6)).overlay(dot, alignment: .topLeading)
                        .background { Color.gray.padding(-2) }
                    dot.safeAreaInset(edge: .bottom) { dot }.visualEffect { view, proxy in
                        view.offset(x: proxy.size.height)
                    }
                    HStack {
                        dot
                        Text("c")
                    }.environment(\.layoutDirection, .rightToLeft).transformEnvironment(\.font) { $0 = .title }
                    AnyView(dot.id(1).tag("a")).onTapGesture {}.accessibilityLabel("dot").gesture(
                        DragGesture().onEnded { _ in }
                    ).ignoresSafeArea()
                }
                .frame(width: 88, height: 60)
                .border(.quaternary)
            }
        }
        .frame(width: 480)
    }

    private var dot: some View { Circle().fill(.red).frame(width: 12, height: 12) }
}
