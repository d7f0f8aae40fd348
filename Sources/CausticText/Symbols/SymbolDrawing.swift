import CausticDrawing
import CausticSupport
import Foundation

/// The layers that come of following a recipe, from the back, in its units.
struct SymbolDrawing {
    struct Layer {
        var path: Path
        /// What shows of it when all layers have one colour, and so those that are inlaid must be holes.
        var monochromePath: Path
        var level = 0
        var step: Int?
        var color: Symbol.Color?

        var isInlaid: Bool { monochromePath.isEmpty }
    }

    /// Between a part that is laid over others and what is left of them.
    private static let gap: CGFloat = 6

    private(set) var layers: [Layer] = []

    var bounds: CGRect { layers.reduce(.null) { $0.union($1.path.boundingRect) } }
    var monochromePath: Path { layers.reduce(into: Path()) { $0.addPath($1.monochromePath) } }

    init(_ entry: SymbolTable.Entry, with pen: SymbolPen) throws {
        switch entry {
        case .characters(let characters): self.init(try pen.characters(characters))
        case .recipe(let outlined, let filled):
            try self.init(Recipe(pen.isFilled ? filled : outlined), stem: nil, with: pen)
        case .suffixed(let stem, let recipe): try self.init(Recipe(recipe), stem: stem, with: pen)
        }
    }

    private init(_ path: Path) { layers = [Layer(path: path, monochromePath: path)] }

    private init(_ recipe: Recipe, stem: SymbolTable.Entry?, with pen: SymbolPen) throws {
        let drawsGap = pen.gap != nil
        // A gap follows the whole shape, whatever is cut out of it.
        for part in recipe.parts where !drawsGap || part.operation == .add || part.operation == .overlay {
            let drawn = try draw(part, stem: stem, with: pen)
            switch part.operation {
            case .remove: remove(drawn.monochromePath)
            case .overlay where !drawsGap:
                var eraser = pen
                eraser.gap = Self.gap
                remove(try draw(part, stem: stem, with: eraser).monochromePath)
                layers += drawn.layers
            case .inlay where pen.isFilled: inlay(drawn)
            case .add, .overlay, .inlay: layers += drawn.layers
            }
        }
    }

    /// On a layer of its own level it would not show, so there it is a hole in every mode.
    private mutating func inlay(_ part: SymbolDrawing) {
        let hole = part.monochromePath
        let level = part.layers.first?.level
        guard layers.allSatisfy({ $0.isInlaid || $0.level != level }) else { return remove(hole) }
        for index in layers.indices { layers[index].monochromePath = layers[index].monochromePath.without(hole) }
        layers += part.layers.map {
            Layer(path: $0.monochromePath, monochromePath: Path(), level: $0.level, step: $0.step)
        }
    }

    private mutating func remove(_ area: Path) {
        for (index, layer) in layers.enumerated() {
            let rest = layer.path.without(area)
            layers[index].path = rest
            layers[index].monochromePath =
                layer.monochromePath == layer.path ? rest : layer.monochromePath.without(area)
        }
    }

    /// In its place among the layers so far.
    private func draw(_ part: Recipe.Part, stem: SymbolTable.Entry?, with outerPen: SymbolPen) throws -> SymbolDrawing {
        var pen = outerPen
        pen.isFilled = part.isFilled ?? pen.isFilled
        pen.lineWidth *= part.weight
        var transform = part.transform
        if let length = part.fit {
            var plain = pen
            plain.gap = nil
            transform = try Self.source(of: part, stem: stem, with: plain).fitting(length).concatenating(transform)
        }
        if let corner = part.corner {
            let box = bounds.outset(by: -(pen.gap ?? 0))
            let place = box.center + CGPoint(x: corner.x * box.width / 2, y: corner.y * box.height / 2)
            transform = transform.concatenating(CGAffineTransform(translation: place))
        }
        var drawn = try Self.source(of: part, stem: stem, with: pen.compensating(for: transform.largestScale))
        // An outline in white would be lost on white.
        let color = part.color == .white && !pen.isFilled ? nil : part.color
        drawn.layers = drawn.layers.compactMap { layer in
            // With one level for all its layers, what was inlaid can only be a hole.
            let path = part.level == nil ? layer.path : layer.monochromePath
            guard !path.isEmpty else { return nil }
            return Layer(
                path: path.placed(by: transform), monochromePath: layer.monochromePath.placed(by: transform),
                level: part.level ?? layer.level, step: part.step ?? layer.step,
                color: layer.isInlaid ? nil : color ?? layer.color)
        }
        return drawn
    }

    private static func source(of part: Recipe.Part, stem: SymbolTable.Entry?, with pen: SymbolPen) throws -> Self {
        func drawing(of entry: SymbolTable.Entry?, named name: String) throws -> Self {
            guard let entry else { throw CausticError(.failure, "a symbol's recipe names the unknown part '\(name)'") }
            return try Self(entry, with: pen)
        }
        return switch part.source {
        case .phosphor(let name): Self(try pen.phosphorIcon(name, isDerived: part.isDerived))
        case .material(let name): Self(try pen.materialIcon(name, isDerived: part.isDerived))
        case .characters(let characters): Self(try pen.characters(characters))
        case .lines(let sketches): Self(pen.lines(sketches, dash: part.dash))
        case .areas(let sketches): Self(pen.areas(sketches))
        case .stem: try drawing(of: stem, named: "*")
        case .symbol(let name):
            try drawing(of: SymbolTable.entry(for: name.split(separator: ".")), named: name)
        }
    }

    /// A squarish drawing is made smaller, so that its corners would stay inside a circle.
    private func fitting(_ length: CGFloat) -> CGAffineTransform {
        let box = bounds
        let scale = length / max(box.width, box.height, hypot(box.width, box.height) / 1.25)
        return CGAffineTransform(scale: scale).translatedBy(x: -box.midX, y: -box.midY)
    }
}

extension Path {
    /// Mirroring would make it run the other way, and cancel whatever it overlaps.
    fileprivate func placed(by transform: CGAffineTransform) -> Path {
        guard !transform.isIdentity else { return self }
        let isMirrored = transform.a * transform.d < transform.b * transform.c
        return isMirrored ? applying(transform).reversed : applying(transform)
    }
}
