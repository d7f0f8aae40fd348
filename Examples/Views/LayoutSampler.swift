import Caustic

/// The five layouts in `Layouts`.
struct LayoutSampler: View {
    private let words = ["ripple", "glint", "refraction", "wave", "shimmer", "focus", "lens", "swell", "dapple", "ray"]
    private let heights: [CGFloat] = [70, 40, 95, 60, 50, 75, 45, 30]

    var body: some View {
        HStack(alignment: .top, spacing: 32) {
            panel("Radial", width: 200) {
                RadialLayout {
                    ForEach(0..<12) { hour in
                        Text("\(hour == 0 ? 12 : hour)").frame(width: 36, height: 36).background(
                            hue(hour, of: 12), in: .circle)
                    }
                }
                .frame(height: 200)
            }
            VStack(alignment: .leading, spacing: 16) {
                panel("Equal widths", width: 300) {
                    EqualWidthLayout {
                        ForEach(["No", "Perhaps", "Yes"], id: \.self) {
                            Text($0).frame(maxWidth: .infinity).chip(.blue)
                        }
                    }
                }
                panel("Relative widths", width: 300) {
                    RelativeWidthLayout {
                        ForEach(1..<4) { Text("\($0)").frame(maxWidth: .infinity).chip(.purple).share(CGFloat($0)) }
                    }
                }
                panel("Flow", width: 300) {
                    FlowLayout(spacing: 6) { ForEach(words, id: \.self) { Text($0).chip(.teal) } }
                }
            }
            panel("Masonry", width: 220) {
                MasonryLayout {
                    ForEach(heights.indices, id: \.self) {
                        RoundedRectangle(cornerRadius: 10).fill(hue($0, of: 8).gradient).frame(height: heights[$0])
                    }
                }
            }
        }
        .padding(28)
        .background(.white)
    }

    private func hue(_ index: Int, of count: Int) -> Color {
        Color(hue: Double(index) / Double(count), saturation: 0.7, brightness: 0.8)
    }

    private func panel(_ title: String, width: CGFloat, @ViewBuilder content: () -> some View) -> some View {
        VStack(alignment: .leading) {
            Text(title).font(.headline)
            content().font(.subheadline.weight(.medium)).foregroundStyle(.white)
        }
        .frame(width: width, alignment: .leading)
    }
}

extension View {
    fileprivate func chip(_ color: Color) -> some View {
        padding(.horizontal, 12).padding(.vertical, 5).background(color, in: .capsule)
    }
}
