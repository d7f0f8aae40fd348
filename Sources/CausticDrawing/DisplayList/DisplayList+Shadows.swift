import CausticImage
import Foundation

/// A shadow that is part of a paint, and that each figure painted with it casts.
package struct PaintShadow: Equatable, Sendable {
    /// Whether the figure's surroundings cast it onto the figure.
    package let isInner: Bool
    package let color: RGBA
    /// The Gaussian's σ.
    package let radius: CGFloat
    package let offset: CGSize

    package init(isInner: Bool, color: RGBA, radius: CGFloat, offset: CGSize) {
        self.isInner = isInner
        self.color = color
        self.radius = radius
        self.offset = offset
    }
}

extension DisplayList {
    /// The shadow alone.
    package func shadow(of color: RGBA, radius: CGFloat, offset: CGSize) -> DisplayList {
        Self.filling(blurred(radius: radius, offset: offset), with: color)
    }

    /// The shadow that all but the list casts on an area.
    package func inverseShadow(of color: RGBA, radius: CGFloat, offset: CGSize, on area: CGRect) -> DisplayList {
        DisplayList { $0.add(.fill(Path(area)), with: Paint(.color(color))) }
            .under(.mask(blurred(radius: radius, offset: offset), isInverse: true))
    }

    /// Paints as much of a frame as the mask covers. It is that part which casts the paint's shadows.
    package mutating func add(_ paint: Paint, in frame: CGRect, through mask: DisplayList) {
        func masked(_ paint: Paint) -> DisplayList {
            DisplayList { $0.add(.fill(Path(frame)), with: paint) }.under(.mask(mask))
        }
        let parts = DisplayList(shadowing: paint, masked)
        let whole = parts.items.count > 1 ? parts.under(.onePart) : parts
        append(contentsOf: paint.blendMode.map { whole.under(.blend($0)) } ?? whole)
    }

    /// What `draw` makes with a paint, between that paint's drop shadows and its inner ones.
    init(shadowing paint: Paint, _ draw: (Paint) -> DisplayList) {
        let plain = draw(Paint(paint.source, opacity: paint.opacity))
        let solid = draw(Paint(.color(.white)))
        // A material is opaque, and has no backdrop inside a mask.
        let caster = plain.features.contains(.blursBackdrop) ? solid.under(.opacity(paint.opacity)) : plain
        self.init()
        for shadow in paint.shadows.reversed() where !shadow.isInner {
            append(contentsOf: caster.shadow(of: shadow.color, radius: shadow.radius, offset: shadow.offset))
        }
        append(contentsOf: plain)
        for shadow in paint.shadows where shadow.isInner {
            let light = solid.blurred(radius: shadow.radius, offset: shadow.offset)
            add(Self.filling(caster, with: shadow.color), under: .mask(light, isInverse: true))
        }
    }

    private static func filling(_ mask: DisplayList, with color: RGBA) -> DisplayList {
        DisplayList { $0.add(.fill(Path(mask.bounds.outset(by: 1))), with: Paint(.color(color))) }.under(.mask(mask))
    }

    private func blurred(radius: CGFloat, offset: CGSize) -> DisplayList {
        let blurred = radius > 0 ? under(.blur(radius: radius, isOpaque: false)) : isolated
        return blurred.under(.transform(CGAffineTransform(translation: CGPoint(offset))))
    }
}
