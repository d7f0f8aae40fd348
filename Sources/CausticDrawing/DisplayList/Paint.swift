import CausticEffects
import CausticImage
import Foundation

/// What colours a figure, with everything about it resolved.
package struct Paint: Equatable, Sendable {
    package enum Source: Equatable, Sendable {
        case color(RGBA)
        case gradient(GradientPaint)
        case picture(PicturePaint)
        /// The shader sees white, and takes `frame` for its view.
        case shader(ConfiguredEffect, frame: CGRect)
        /// What is already drawn there, blurred, behind a colour.
        case backdrop(blurRadius: CGFloat, tint: RGBA)
    }

    package let source: Source
    package var opacity = 1.0

    package init(_ source: Source) {
        self.source = source
    }
}

package struct GradientPaint: Equatable, Sendable {
    package enum Geometry: Equatable, Sendable {
        case linear(start: CGPoint, end: CGPoint)
        /// `stretch` scales the circles about their centre.
        case radial(center: CGPoint, startRadius: CGFloat, endRadius: CGFloat, stretch: CGSize)
        case angular(center: CGPoint, start: Angle, end: Angle)
    }

    let geometry: Geometry
    let stops: [(location: Double, color: RGBA)]

    package init(_ geometry: Geometry, stops: [(location: Double, color: RGBA)]) {
        self.geometry = geometry
        self.stops = stops.map { ($0.location.saturated, $0.color) }.sorted { $0.location < $1.location }
    }

    package static func == (left: Self, right: Self) -> Bool {
        left.geometry == right.geometry && left.stops.elementsEqual(right.stops, by: ==)
    }
}

package struct PicturePaint: Equatable, Sendable {
    package enum Filter: Sendable {
        case nearest, linear, lanczos
    }

    let content: PictureContent
    let frame: CGRect
    let filter: Filter
    /// Otherwise the pixels of its edge go on.
    let isTiled: Bool

    package init(_ content: PictureContent, frame: CGRect, filter: Filter, isTiled: Bool = false) {
        self.content = content
        self.frame = frame
        self.filter = filter
        self.isTiled = isTiled
    }
}
