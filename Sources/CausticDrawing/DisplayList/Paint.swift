import CausticImage
import Foundation

/// What colours a figure, with everything about it resolved.
package struct Paint: Equatable, Sendable {
    package enum Source: Equatable, Sendable {
        case color(RGBA)
        indirect case gradient(GradientPaint)
        indirect case mesh(MeshPaint, frame: CGRect)
        indirect case picture(PicturePaint)
        /// The shader sees white, and takes `frame` for its view.
        indirect case shader(LayerShader, frame: CGRect)
        /// What is already drawn there, blurred, behind a colour.
        indirect case backdrop(blurRadius: CGFloat, tint: RGBA)
    }

    package let source: Source
    package var opacity: Double
    // A display list turns these into items of their own, so no painter sees them.
    package var shadows: [PaintShadow] = []
    package var blendMode: BlendMode?

    package init(_ source: Source, opacity: Double = 1) {
        self.source = source
        self.opacity = opacity
    }
}

package struct GradientPaint: Equatable, Sendable {
    package enum Geometry: Equatable, Sendable {
        case linear(start: CGPoint, end: CGPoint)
        /// `stretch` scales the circles about their centre.
        case radial(center: CGPoint, startRadius: CGFloat, endRadius: CGFloat, stretch: CGSize)
        case angular(center: CGPoint, start: Angle, end: Angle)
    }

    /// What lies past the two ends.
    package enum Spread: Sendable {
        case pad, `repeat`, mirror
    }

    package struct Stop: Equatable, Sendable {
        package let location: Double
        package let color: RGBA

        package init(location: Double, color: RGBA) {
            self.location = location.saturated
            self.color = color
        }
    }

    package let geometry: Geometry
    /// In order.
    package let stops: [Stop]
    package let spread: Spread

    package var isOpaque: Bool { !stops.isEmpty && stops.allSatisfy { $0.color.alpha == 1 } }

    package init(_ geometry: Geometry, stops: [Stop], spread: Spread = .pad) {
        self.geometry = geometry
        self.spread = spread
        let isInOrder = stops.indices.dropFirst().allSatisfy { stops[$0 - 1].location <= stops[$0].location }
        self.stops = isInOrder ? stops : stops.sorted { $0.location < $1.location }
    }
}

package struct PicturePaint: Equatable, Sendable {
    package enum Filter: Sendable {
        case nearest, linear, lanczos
    }

    package let content: PictureContent
    package let frame: CGRect
    package let filter: Filter
    /// Otherwise the pixels of its edge go on.
    package let isTiled: Bool

    package init(_ content: PictureContent, frame: CGRect, filter: Filter, isTiled: Bool = false) {
        self.content = content
        self.frame = frame
        self.filter = filter
        self.isTiled = isTiled
    }
}
