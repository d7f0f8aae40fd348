import CausticDrawing
import CausticImage
import Foundation

/// The layers of the last picture, for the next to use wherever nothing about them has changed.
struct LayerCache {
    /// All that decides a layer's pixels.
    struct Recipe: Equatable {
        let effect: GroupEffect
        let content: DisplayList
        let transform: CGAffineTransform
        /// That of the layer itself, or what of it can be seen.
        let area: CGRect

        /// False if the pixels depend on the clock too, or on what is behind them.
        var isComplete: Bool {
            effect.features(around: content.features).isDisjoint(with: [.readsClock, .blursBackdrop])
        }
    }

    private struct Bucket: Hashable {
        let area: [CGFloat]
        let figures: Int
        let type: ObjectIdentifier

        init(_ recipe: Recipe, _ type: Any.Type) {
            (area, figures, self.type) = (
                [recipe.area.minX, recipe.area.minY, recipe.area.maxX, recipe.area.maxY], recipe.content.figureCount,
                ObjectIdentifier(type)
            )
        }
    }

    private typealias Entry = (recipe: Recipe, value: Any, pixels: Int)

    private static let mostPixels = 32 << 20
    /// Comparing takes longer than drawing where very many layers look alike.
    private static let largestBucket = 16

    private var current: [Bucket: [Entry]] = [:]
    private var previous: [Bucket: [Entry]] = [:]
    private var pixels = 0

    /// What the next picture starts with.
    var successor: LayerCache { LayerCache(previous: current) }

    /// What is found lasts into the next picture.
    mutating func take<Value>(_ recipe: Recipe) -> Value? {
        let bucket = Bucket(recipe, Value.self)
        guard let index = previous[bucket]?.firstIndex(where: { $0.recipe == recipe }),
            let entry = previous[bucket]?.remove(at: index),
            let value = entry.value as? Value
        else { return nil }
        keep(value, for: recipe, pixels: entry.pixels)
        return value
    }

    mutating func keep<Value>(_ value: Value, for recipe: Recipe, pixels count: Int) {
        let bucket = Bucket(recipe, Value.self)
        guard pixels + count <= Self.mostPixels, current[bucket]?.count ?? 0 < Self.largestBucket else { return }
        pixels += count
        current[bucket, default: []].append((recipe, value, count))
    }
}
