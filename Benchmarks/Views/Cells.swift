import Caustic

/// In rows of 25.
struct Cells: View {
    let count: Int
    var hasText = false

    var body: some View {
        VStack(spacing: 0) {
            ForEach(0..<count / 25) { row in HStack(spacing: 0) { ForEach(0..<25) { cell(row * 25 + $0) } } }
        }
    }

    @ViewBuilder private func cell(_ index: Int) -> some View {
        if hasText {
            Text("Cell \(10_000 + index)")
        } else {
            Circle().fill(.blue).padding(1).frame(width: 8, height: 8)
        }
    }
}
