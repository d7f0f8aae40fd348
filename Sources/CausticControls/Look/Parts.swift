import CausticDrawing
import CausticViews
import Foundation

/// A line one pixel thick.
struct Hairline: View {
    @Environment(\.pixelLength) private var pixel
    var axis = Axis.horizontal
    var color = Color.separator

    var body: some View {
        // At one pixel to a point, half the colour stands for half the thickness.
        color.opacity(pixel < 1 ? 1 : 0.7)
            .frame(width: axis == .vertical ? thickness : nil, height: axis == .horizontal ? thickness : nil)
    }

    private var thickness: CGFloat { min(1, pixel) }
}

/// The white knob of a switch or a slider.
struct Knob: View {
    static let diameter: CGFloat = 27

    var body: some View {
        Circle().fill(.white)
            .shadow(color: .black.opacity(0.16), radius: 3, y: 2.5)
            .background(Color.black.opacity(0.04), in: Circle().inset(by: -0.5))
            .frame(width: Self.diameter, height: Self.diameter)
    }
}

/// Says that a row leads to another page.
struct DisclosureIndicator: View {
    var body: some View { Image(systemName: "chevron.forward").font(.footnote.weight(.semibold)) }
}

/// A bar that is filled from its leading end.
struct Track: View {
    let fraction: Double
    let height: CGFloat
    var fill = AnyShapeStyle(.tint)

    var body: some View {
        Capsule().fill(Color.fill)
            .overlay {
                Rectangle().fill(fill).mask {
                    GeometryReader { Capsule().frame(width: $0.size.width * fraction) }
                }
            }
            .frame(idealWidth: 160)
            .frame(height: height)
    }
}

/// A control's label, in which any text after the first is a subtitle.
struct TitleAndSubtitles: View {
    let label: AnyView

    var body: some View {
        VStack(alignment: .leading, spacing: 2) {
            Group(subviews: label) { parts in
                if parts.allSatisfy(\.isText) {
                    parts.prefix(1)
                    parts.dropFirst().font(.subheadline).foregroundStyle(.secondary)
                } else {
                    HStack { parts }
                }
            }
        }
    }
}

/// A label at the leading edge and a control at the trailing one, or the control alone where labels are hidden.
struct LabeledRow<Control: View>: View {
    @Environment(\.labelsVisibility) private var labels
    let label: AnyView
    @ViewBuilder let control: Control

    var body: some View {
        HStack(spacing: 0) {
            if labels == .hidden {
                control.named(by: label)
            } else {
                TitleAndSubtitles(label: label)
                Spacer(minLength: 8)
                control
            }
        }
    }
}

extension View {
    func dimmedWhenDisabled() -> some View { modifier(Dimming()) }

    func fillingProposal(alignment: Alignment = .center) -> some View {
        frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity, alignment: alignment)
    }
}

private struct Dimming: ViewModifier {
    @Environment(\.isEnabled) private var isEnabled

    func body(content: Content) -> some View { content.compositingGroup().opacity(isEnabled ? 1 : 0.5) }
}

extension AnyView {
    init?(unlessEmpty view: some View) {
        guard !(view is EmptyView) else { return nil }
        self.init(view)
    }
}

extension Animation {
    /// With which a control changes.
    static let control = Animation.spring(duration: 0.3, bounce: 0)
    /// With which a page or a sheet comes and goes.
    static let presentation = Animation.spring(duration: 0.4, bounce: 0)
}

extension BinaryFloatingPoint {
    /// Where it lies in a range, from 0 to 1. What cannot be told is 0.
    func fraction(in range: ClosedRange<Self>) -> Double {
        let share = Double(self - range.lowerBound) / Double(range.upperBound - range.lowerBound)
        return share > 0 ? min(share, 1) : 0
    }
}
