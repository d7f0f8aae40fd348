import Foundation

extension DisplayList {
    /// One thing to draw. An item never changes, and a view that has not changed draws the very same one again, so comparing
    /// two frames takes time only where they differ.
    package final class Item: Equatable, Sendable {
        package enum Content: Equatable, Sendable {
            case figure(Figure, Paint)
            case group(GroupEffect, DisplayList)
            /// The address to which the bounds lead in a document. It draws nothing.
            case link(String)
        }

        package let content: Content
        package let bounds: CGRect
        package let opacity: Double
        /// Nil leaves it to the groups around the item.
        package let blendMode: BlendMode?
        package let features: Features
        let figureCount: Int

        package init(_ content: Content, bounds: CGRect, opacity: Double = 1, blendMode: BlendMode? = nil) {
            var features: Features = blendMode == nil ? [] : .readsBackdrop
            switch content {
            case .figure(_, let paint):
                features.formUnion(paint.source.features)
                figureCount = 1
            case .group(let effect, let list):
                features.formUnion(effect.features(around: list.features))
                figureCount = list.figureCount
            case .link:
                features.insert(.hasLinks)
                figureCount = 0
            }
            self.content = content
            self.bounds = bounds
            self.opacity = opacity.saturated
            self.blendMode = blendMode
            self.features = features
        }

        package static func == (left: Item, right: Item) -> Bool {
            left === right
                || left.bounds == right.bounds && left.opacity == right.opacity && left.blendMode == right.blendMode
                    && left.content == right.content
        }
    }
}

extension Paint.Source {
    fileprivate var features: DisplayList.Features {
        switch self {
        case .color, .gradient, .mesh, .picture: []
        case .shader(let shader, _): shader.readsClock ? [.hasLayers, .readsClock] : .hasLayers
        case .backdrop: [.readsBackdrop, .blursBackdrop]
        }
    }
}

extension GroupEffect {
    package func features(around content: DisplayList.Features) -> DisplayList.Features {
        let layered = content.subtracting(.readsBackdrop).union(.hasLayers)
        return switch self {
        case .transform, .opacity, .clip, .onePart: content
        case .blend: content.union(.readsBackdrop)
        case .mask(let mask, _): layered.union(mask.features.subtracting(.readsBackdrop))
        case .shader(let shader, _, _) where shader.readsClock: layered.union(.readsClock)
        default: layered
        }
    }
}
