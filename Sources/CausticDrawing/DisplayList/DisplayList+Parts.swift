import Foundation

extension DisplayList {
    /// One thing that is drawn, with the transforms, opacities and blend modes around it made one of each.
    private struct Part {
        var item: Item
        var transform = CGAffineTransform.identity
        var opacity = 1.0
        var blendMode: BlendMode?

        /// The blend stays outside the effect, whose layer has nothing behind it to blend with.
        func under(_ effect: GroupEffect) -> DisplayList {
            var list = DisplayList { $0.append(Item(item.content, bounds: item.bounds, opacity: opacity)) }
            if !transform.isIdentity { list = list.under(.transform(transform)) }
            if case .link = item.content { return list }
            return blendMode.map { list.under(effect).under(.blend($0)) } ?? list.under(effect)
        }
    }

    private var parts: [Part] {
        var parts: [Part] = []
        var pending = items.reversed().map { Part(item: $0) }
        while var part = pending.popLast() {
            part.opacity *= part.item.opacity
            part.blendMode = part.item.blendMode ?? part.blendMode
            guard case .group(let effect, let content) = part.item.content else {
                parts.append(part)
                continue
            }
            switch effect {
            case .transform(let transform): part.transform = transform.concatenating(part.transform)
            case .opacity(let opacity): part.opacity *= opacity.saturated
            case .blend(let mode): part.blendMode = mode
            default:
                parts.append(part)
                continue
            }
            pending += content.items.reversed().map {
                Part(item: $0, transform: part.transform, opacity: part.opacity, blendMode: part.blendMode)
            }
        }
        return parts
    }

    package mutating func add(eachPartOf content: DisplayList, under effect: GroupEffect) {
        for part in content.parts { append(contentsOf: part.under(effect)) }
    }

    /// Like `add(_:under:)`, but a lone part goes on blending with what is behind it.
    package mutating func add(filtering content: DisplayList, by effect: GroupEffect) {
        guard content.readsBackdrop, content.items.count == 1, content.parts.count == 1 else {
            return add(content, under: effect)
        }
        add(eachPartOf: content, under: effect)
    }
}
