import CausticKernelABI

/// One channel of some samples from one site, each times a steady number.
struct WeightedSum {
    struct Filter: Hashable {
        let site: Int
        /// By the sample's operation.
        var weights: [Value: Double]
    }

    var filter: Filter
    let channel: Int

    func scaled(by factor: Double) -> WeightedSum {
        WeightedSum(
            filter: Filter(site: filter.site, weights: filter.weights.mapValues { $0 * factor }), channel: channel)
    }
}

/// Which values are linear in the pixel's position, and which in samples at such positions. It takes steady uniforms as
/// they are in this frame.
struct LinearAnalysis {
    private static let fewestSamples = 3
    private static let mostSamples = 128
    /// In texels. Beyond it, floats would not have placed the sample exactly.
    private static let furthestOffset = 4096.0

    /// The pixel's x and y.
    private(set) var position = [Value(0), Value(0)]
    /// The graph's operations, in order.
    let computed: [Value]
    private let graph: Graph
    /// The factors of x, of y and of 1.
    private var affine: [Value: SIMD3<Double>] = [:]
    /// Of each sample that follows the pixel, in texels.
    private var offsets: [Value: SIMD2<Double>] = [:]
    private var sums: [Value: WeightedSum] = [:]

    /// The sums that something other than a larger sum reads.
    var wholeSums: [Value: WeightedSum] {
        let read = Set(computed.filter { sums[$0] == nil }.flatMap { graph.operation($0)?.operands ?? [] })
        return sums.filter { read.contains($0.key) && $0.value.filter.weights.count >= Self.fewestSamples }
    }

    init(_ graph: Graph) {
        self.graph = graph
        computed = graph.steps.compactMap { if case .compute(let value) = $0 { value } else { nil } }
        for value in computed {
            guard let operation = graph.operation(value) else { continue }
            switch operation.opcode {
            case .tile(.positionX): notePosition(value, axis: 0)
            case .tile(.positionY): notePosition(value, axis: 1)
            case .texture(.sample, _): noteSample(value, operation)
            case .arithmetic(let arithmetic) where operation.operands.count == 2:
                affine[value] = affineResult(of: arithmetic, operation.operands[0], operation.operands[1])
                sums[value] = sumResult(of: arithmetic, operation.operands[0], operation.operands[1])
            default: break
            }
        }
    }

    /// By input, its reads, for those that are only ever read at the pixel's own position.
    var readsInPlace: [Int: [Value]] {
        var reads: [Int: [Value]] = [:]
        for value in computed {
            guard let operation = graph.operation(value), case .texture = operation.opcode else { continue }
            reads[graph.sites[operation.resource].texture.input, default: []].append(value)
        }
        return reads.filter { $0.value.allSatisfy(isInPlace) }
    }

    /// Dropping a float texel for its weight of 0 could hide a NaN.
    func isConvolution(_ filter: WeightedSum.Filter) -> Bool {
        let isNormalized = graph.sites[filter.site].texture.layout.format.texelFormat.isNormalized
        return filter.weights.allSatisfy { sample, weight in
            offsets[sample] != nil && weight.isFinite && (weight != 0 || isNormalized)
        }
    }

    /// Each sample shares its weight among the four texels around it.
    func taps(of filter: WeightedSum.Filter) -> [Tap] {
        var weights: [SIMD2<Int32>: Double] = [:]
        for (sample, weight) in filter.weights.sorted(by: { $0.key.id < $1.key.id }) {
            // As in the other kernels, a near miss of a texel's centre is a hit.
            let offset = offsets[sample, default: .zero]
            let first = (offset + 1 / 512).rounded(.down)
            let rest = (offset - first).replacing(with: 0, where: offset - first .<= 1 / 512)
            for corner: SIMD2<Double> in [[0, 0], [1, 0], [0, 1], [1, 1]] {
                let shares = corner * rest + (1 - corner) * (1 - rest)
                weights[SIMD2<Int32>(first + corner), default: 0] += weight * shares.x * shares.y
            }
        }
        let taps = weights.filter { $0.value != 0 }.map { Tap(x: $0.key.x, y: $0.key.y, weight: Float($0.value)) }
        return taps.sorted { ($0.y, $0.x) < ($1.y, $1.x) }
    }

    private func isInPlace(_ read: Value) -> Bool {
        guard let operation = graph.operation(read), case .texture(.fetch, _) = operation.opcode else {
            return offsets[read].map { abs($0.x) + abs($0.y) < 1e-6 } ?? false
        }
        return operation.operands.map(graph.operation)
            == position.map { Operation(opcode: .conversion(.floatToInt), operands: [$0]) }
    }

    private mutating func notePosition(_ value: Value, axis: Int) {
        position[axis] = value
        affine[value] = axis == 0 ? [1, 0, 0] : [0, 1, 0]
    }

    private mutating func noteSample(_ value: Value, _ operation: Operation) {
        let site = graph.sites[operation.resource]
        guard let u = affine[operation.operands[0]], let v = affine[operation.operands[1]] else { return }
        let x = u * Double(site.texture.size.width)
        let y = v * Double(site.texture.size.height)
        let offset = SIMD2(x.z, y.z) + SIMD2<Double>(site.offset)
        let followsPixel = abs(x.x - 1) < 2e-7 && abs(y.y - 1) < 2e-7 && x.y == 0 && y.x == 0
        if followsPixel, abs(offset.x) + abs(offset.y) < Self.furthestOffset { offsets[value] = offset }
        for channel in 0..<4 {
            let filter = WeightedSum.Filter(site: operation.resource, weights: [value: 1])
            sums[Value(value.index + 1 + channel)] = WeightedSum(filter: filter, channel: channel)
        }
    }

    private func number(_ value: Value) -> Double? { graph.steadyBits(value).map { Double(Float(bitPattern: $0)) } }

    /// A steady factor always comes second.
    private func factor(of operation: Opcode.Arithmetic, by value: Value) -> Double? {
        guard let number = number(value) else { return nil }
        return operation == .multiply ? number : operation == .divide ? 1 / number : nil
    }

    private func affineResult(of operation: Opcode.Arithmetic, _ left: Value, _ right: Value) -> SIMD3<Double>? {
        func terms(_ value: Value) -> SIMD3<Double>? { affine[value] ?? number(value).map { SIMD3(0, 0, $0) } }
        guard let a = terms(left), let b = terms(right) else { return nil }
        switch operation {
        case .add: return a + b
        case .subtract: return a - b
        default: return factor(of: operation, by: right).map { a * $0 }
        }
    }

    private func sumResult(of operation: Opcode.Arithmetic, _ left: Value, _ right: Value) -> WeightedSum? {
        guard var sum = sums[left] else { return nil }
        guard operation == .add || operation == .subtract else {
            return factor(of: operation, by: right).map(sum.scaled)
        }
        guard let other = sums[right]?.scaled(by: operation == .add ? 1 : -1), other.channel == sum.channel,
            other.filter.site == sum.filter.site
        else { return nil }
        sum.filter.weights.merge(other.filter.weights, uniquingKeysWith: +)
        return sum.filter.weights.count <= Self.mostSamples ? sum : nil
    }
}
