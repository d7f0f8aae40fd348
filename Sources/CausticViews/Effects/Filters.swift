import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

extension View {
    /// The radius is the Gaussian's σ. An opaque blur keeps the view's edges sharp.
    public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
        groupEffect(animating: Double(radius)) { shown, _, _ in .blurring(radius: shown, isOpaque: opaque) }
    }

    /// Each part of the view casts its own shadow, unless `compositingGroup` has joined them.
    public func shadow(color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
        -> some View
    {
        groupEffect { context in
            Shadow(color: try color.rgba(in: context.environment), radius: radius, offset: CGSize(width: x, height: y))
        } _: { shown, _, _ in
            .casting(shown.color, radius: shown.radius, x: shown.offset.width, y: shown.offset.height)
        }
    }

    public func colorMultiply(_ color: Color) -> some View {
        groupEffect { context in
            try color.rgba(in: context.environment)
        } _: { shown, _, _ in
            .colorMatrix(.multiplying(by: shown))
        }
    }

    /// 0 is grey, and 1 changes nothing.
    public func saturation(_ amount: Double) -> some View {
        recolored("saturation", by: amount, ColorMatrix.saturation)
    }
    /// 1 is grey, and 0 changes nothing.
    public func grayscale(_ amount: Double) -> some View {
        recolored("grayscale", by: 1 - amount, ColorMatrix.saturation)
    }
    /// Added to red, green and blue.
    public func brightness(_ amount: Double) -> some View {
        recolored("brightness", by: amount, ColorMatrix.brightness)
    }
    /// Scales the distance from middle grey.
    public func contrast(_ amount: Double) -> some View { recolored("contrast", by: amount, ColorMatrix.contrast) }
    public func hueRotation(_ angle: Angle) -> some View {
        recolored("hueRotation", by: angle.radians) { .hueRotation(.radians($0)) }
    }
    public func colorInvert() -> some View { recolored("colorInvert", by: 1, ColorMatrix.inversion) }
    public func luminanceToAlpha() -> some View { recolored("luminanceToAlpha", by: 1) { _ in .luminanceToAlpha } }

    private func recolored(_ name: String, by amount: Double, _ matrix: @escaping (Double) -> ColorMatrix) -> some View
    {
        groupEffect(animating: amount) { shown, _, _ in try .recoloring(by: matrix(shown), named: name) }
    }
}

private struct Shadow: Interpolable {
    var color: RGBA
    var radius: CGFloat
    var offset: CGSize

    var animatableData: AnimatablePair<ColorVector, AnimatablePair<CGFloat, CGSize.AnimatableData>> {
        get { AnimatablePair(color.animatableData, AnimatablePair(radius, offset.animatableData)) }
        set {
            color.animatableData = newValue.first
            radius = newValue.second.first
            offset.animatableData = newValue.second.second
        }
    }
}

// These make sense of any number that a user gives.
extension GroupEffect {
    /// In points. Any wider spreads a view to nothing.
    static let widestRadius: CGFloat = 100_000

    static func blurring(radius: CGFloat, isOpaque: Bool) -> GroupEffect? {
        radius > 0 ? .blur(radius: min(radius, widestRadius), isOpaque: isOpaque) : nil
    }

    static func casting(_ color: RGBA, radius: CGFloat, x: CGFloat, y: CGFloat) -> GroupEffect {
        let shadow = PaintShadow(color: color, anyRadius: radius, x: x, y: y)
        return .shadow(color, radius: shadow.radius, offset: shadow.offset)
    }

    static func recoloring(by matrix: ColorMatrix, named name: String) throws -> GroupEffect? {
        guard matrix.isFinite else { throw CausticError(.failure, "\(name) needs a finite amount") }
        return matrix == ColorMatrix() ? nil : .colorMatrix(matrix)
    }
}
