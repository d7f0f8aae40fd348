import CausticDrawing
import CausticViews
import Foundation

extension Library {
    @Bindings static var effects: [BuiltIn] {
        modifier("opacity(_:)") { (view, opacity: Double) in view.opacity(opacity) }
        modifier("blendMode(_:)") { (view, mode: BlendMode) in view.blendMode(mode) }
        modifier("compositingGroup()") { view in view.compositingGroup() }
        modifier("drawingGroup(opaque:)") { (view, isOpaque: Bool?) in view.drawingGroup(opaque: isOpaque ?? false) }
        modifier("clipShape(_:style:)") { (view, shape: SceneShape, style: FillStyle?) in
            view.clipShape(shape, style: style ?? FillStyle())
        }
        modifier("clipped(antialiased:)") { (view, isSmooth: Bool?) in view.clipped(antialiased: isSmooth ?? false) }
        modifier("cornerRadius(_:antialiased:)") { (view, radius: CGFloat, isSmooth: Bool?) in
            view.cornerRadius(radius, antialiased: isSmooth ?? true)
        }
        modifier("mask(alignment:_:)") { (view, alignment: Alignment?, mask: ViewBlock) in
            view.mask(alignment: alignment ?? .center) { mask }
        }
        modifier("mask(_:)") { (view, mask: SomeView) in view.mask(mask) }

        modifier("rotationEffect(_:anchor:)") { (view, angle: Angle, anchor: UnitPoint?) in
            view.rotationEffect(angle, anchor: anchor ?? .center)
        }
        modifier("rotation3DEffect(_:axis:anchor:anchorZ:perspective:)") {
            (view, angle: Angle, axis: SpatialAxis, anchor: UnitPoint?, depth: CGFloat?, perspective: CGFloat?) in
            view.rotation3DEffect(
                angle, axis: axis.parts, anchor: anchor ?? .center, anchorZ: depth ?? 0, perspective: perspective ?? 1)
        }
        modifier("scaleEffect(_:anchor:)") { (view, scale: CGFloat, anchor: UnitPoint?) in
            view.scaleEffect(scale, anchor: anchor ?? .center)
        }
        modifier("scaleEffect(_:anchor:)") { (view, scale: CGSize, anchor: UnitPoint?) in
            view.scaleEffect(scale, anchor: anchor ?? .center)
        }
        modifier("scaleEffect(x:y:anchor:)") { (view, x: CGFloat?, y: CGFloat?, anchor: UnitPoint?) in
            view.scaleEffect(x: x ?? 1, y: y ?? 1, anchor: anchor ?? .center)
        }
        modifier("transformEffect(_:)") { (view, transform: CGAffineTransform) in view.transformEffect(transform) }
        modifier("flipsForRightToLeftLayoutDirection(_:)") { (view, flips: Bool) in
            view.flipsForRightToLeftLayoutDirection(flips)
        }

        modifier("blur(radius:opaque:)") { (view, radius: CGFloat, isOpaque: Bool?) in
            view.blur(radius: radius, opaque: isOpaque ?? false)
        }
        modifier("shadow(color:radius:x:y:)") { (view, color: Color?, radius: CGFloat, x: CGFloat?, y: CGFloat?) in
            view.shadow(color: color ?? .shadow, radius: radius, x: x ?? 0, y: y ?? 0)
        }
        modifier("colorMultiply(_:)") { (view, color: Color) in view.colorMultiply(color) }
        modifier("saturation(_:)") { (view, amount: Double) in view.saturation(amount) }
        modifier("grayscale(_:)") { (view, amount: Double) in view.grayscale(amount) }
        modifier("brightness(_:)") { (view, amount: Double) in view.brightness(amount) }
        modifier("contrast(_:)") { (view, amount: Double) in view.contrast(amount) }
        modifier("hueRotation(_:)") { (view, angle: Angle) in view.hueRotation(angle) }
        modifier("colorInvert()") { view in view.colorInvert() }
        modifier("luminanceToAlpha()") { view in view.luminanceToAlpha() }
        cases(of: BlendMode.self)
    }
}

extension Color {
    /// What a shadow has by default.
    static let shadow = Color(white: 0, opacity: 0.33)
}

private struct SpatialAxis: SceneArgument {
    static let sceneName = "(x: Double, y: Double, z: Double)"

    let parts: (x: CGFloat, y: CGFloat, z: CGFloat)

    init?(_ value: Value, in interpreter: Interpreter) throws {
        guard case .tuple(let values, _) = value, let numbers = try [CGFloat](.array(values), in: interpreter),
            numbers.count == 3
        else { return nil }
        parts = (numbers[0], numbers[1], numbers[2])
    }
}
