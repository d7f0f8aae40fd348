import CausticKernelABI
import CausticSupport

/// Which rows of its textures a pass can read while it draws some of its own. It follows the arithmetic that leads to
/// each read with intervals, so the answer may be too large but never too small. Rows count from the bottom.
struct Reach {
    /// A value that is no operation's own result, and of which something is known.
    private enum Leaf {
        case invariant, normalizedChannel
    }

    private struct Read {
        let access: Opcode.TextureAccess
        let y: Value
        let site: TextureSite
    }

    /// Those that the pass reads.
    private(set) var textures: [TextureReference] = []
    private let x: Interval
    private var reads: [Read] = []
    /// The operations on which the row of any read depends, in order.
    private var operations: [(value: Value, operation: Operation)] = []
    private var leaves: [Value: Leaf] = [:]

    init(of graph: Graph) {
        x = Self.centres(of: 0..<graph.targetSize.width)
        var isNeeded = [Bool](repeating: false, count: graph.nodes.count)
        for case .compute(let value) in graph.steps.reversed() {
            guard let operation = graph.operation(value) else { continue }
            if case .texture(let access, _) = operation.opcode {
                addRead(access, at: operation.operands[1], from: graph.sites[operation.resource])
                isNeeded[operation.operands[1].index] = true
            } else if isNeeded[value.index] {
                operations.append((value, operation))
                for operand in operation.operands { isNeeded[operand.index] = true }
            }
        }
        operations.reverse()
        for value in graph.nodes.indices.map(Value.init) where isNeeded[value.index] {
            if graph.isInvariant(value) {
                leaves[value] = .invariant
            } else if case .channel(let read) = graph[value],
                case .texture(_, let format) = graph.operation(read)?.opcode,
                format.isNormalized
            {
                leaves[value] = .normalizedChannel
            }
        }
    }

    /// For each of `textures`. None is empty.
    func rows(readBy band: Range<Int>, uniforms: UniformValues) -> [Range<Int>] {
        let y = Self.centres(of: band)
        var known: [Value: Bounds] = [:]
        for (value, leaf) in leaves {
            known[value] = leaf == .invariant ? Bounds(constant: uniforms[value]) : Bounds(float: Interval(0, 1).padded)
        }
        for (value, operation) in operations {
            let operands = operation.operands.map { known[$0] ?? Bounds() }
            known[value] =
                switch operation.opcode {
                case .tile(.positionX): Bounds(float: x)
                case .tile(.positionY): Bounds(float: y)
                case .arithmetic(.multiply) where operation.operands[0] == operation.operands[1]:
                    Bounds(squareOf: operands[0])
                default: Bounds(operation.opcode, operands)
                }
        }
        var result: [TextureReference: Range<Int>] = [:]
        for read in reads {
            let rows = Self.rows(of: read, at: known[read.y] ?? Bounds())
            let others = result[read.site.texture] ?? rows
            result[read.site.texture] =
                min(rows.lowerBound, others.lowerBound)..<max(rows.upperBound, others.upperBound)
        }
        return textures.compactMap { result[$0] }
    }

    /// A derivative at the end of an odd number of pixels needs the one beyond.
    private static func centres(of pixels: Range<Int>) -> Interval {
        Interval(Double(pixels.lowerBound) + 0.5, Double((pixels.upperBound - 1) | 1) + 0.5)
    }

    private mutating func addRead(_ access: Opcode.TextureAccess, at y: Value, from site: TextureSite) {
        if !textures.contains(site.texture) { textures.append(site.texture) }
        reads.append(Read(access: access, y: y, site: site))
    }

    private static func rows(of read: Read, at y: Bounds) -> Range<Int> {
        let height = Double(read.site.texture.size.height)
        var rows = y.integer
        if read.access == .sample {
            guard y.float.isFinite else { return 0..<read.site.texture.size.height }
            // A blend reads the rows on both sides, and the kernels round the position.
            let centre = y.float * Interval(height) + Interval(Double(read.site.offset.y) - 0.5)
            rows = (centre + Interval(-0.5, 1.5)).map { $0.rounded(.down) }
        }
        let last = height - 1
        switch read.site.edge {
        case .clamp, .clear: break
        case .wrap: if rows.lower < 0 || rows.upper > last { rows = Interval(0, last) }
        case .mirror: rows = Interval(min(rows.lower, 2 * last + 1 - rows.upper), max(rows.upper, -1 - rows.lower))
        }
        let inside = rows.map { $0.clamped(to: 0...last) }
        return Int(inside.lower)..<Int(inside.upper) + 1
    }
}
