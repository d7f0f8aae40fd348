import Caustic

/// Rows and columns in turn, each with flexible views on both sides of the next.
struct Nest: View {
    let depth: Int

    var body: some View {
        let layout = depth.isMultiple(of: 2) ? AnyLayout(HStackLayout(spacing: 1)) : AnyLayout(VStackLayout(spacing: 1))
        layout {
            Text("Level \(depth)")
            if depth > 1 { Nest(depth: depth - 1) }
            Color.blue.frame(maxWidth: 20, maxHeight: 20)
        }
    }
}
