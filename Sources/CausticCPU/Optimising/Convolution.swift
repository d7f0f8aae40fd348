import CausticKernelABI

extension Graph {
    /// Finds weighted sums of samples at fixed distances from the pixel, as in a small blur, and makes each one
    /// operation. That reads each texel once, and keeps the sum in registers.
    mutating func replaceSumsWithConvolutions(_ analysis: LinearAnalysis) {
        let computed = analysis.computed
        guard computed.count == steps.count else { return }
        let candidates = analysis.wholeSums
        // A convolution rounds in its own way, so whether there is one may not depend on which frame came first.
        assumeUniforms(leadingTo: candidates.keys)
        let sums = candidates.filter { analysis.isConvolution($0.value.filter) }
        // Sums that overlap would each read the same texels.
        let filters = Set(sums.values.map(\.filter))
        let samples = Set(filters.flatMap(\.weights.keys))
        guard filters.reduce(0, { $0 + $1.weights.count }) <= samples.count else { return }

        var convolutions: [WeightedSum.Filter: Value] = [:]
        var replacements: [Value: Value] = [:]
        steps = []
        for value in computed {
            if let sum = sums[value] {
                let convolution = convolutions[sum.filter] ?? appendConvolution(sum.filter, analysis: analysis)
                convolutions[sum.filter] = convolution
                replacements[value] = Value(convolution.index + 1 + sum.channel)
            }
            guard var operation = operation(value) else { continue }
            operation.operands = operation.operands.map { replacements[$0] ?? $0 }
            self[value] = .operation(operation)
            steps.append(.compute(value))
        }
    }

    /// Assumes the steady uniforms from which these values are computed.
    mutating func assumeUniforms(leadingTo values: some Sequence<Value>) {
        var pending = Array(values)
        var seen: Set<Value> = []
        while let value = pending.popLast() {
            guard seen.insert(value).inserted else { continue }
            switch self[value] {
            case .uniform: assume(value)
            case .operation(let operation): pending += operation.operands
            case .channel(let read): pending.append(read)
            case .constant, .register: break
            }
        }
    }

    private mutating func appendConvolution(_ filter: WeightedSum.Filter, analysis: LinearAnalysis) -> Value {
        var site = sites[filter.site]
        site.taps = analysis.taps(of: filter)
        sites.append(site)
        let opcode = Opcode.texture(.convolve, site.texture.layout.format.texelFormat)
        let value = Value(nodes.count)
        nodes.append(.operation(Operation(opcode: opcode, operands: analysis.position, resource: sites.count - 1)))
        nodes += repeatElement(.channel(of: value), count: 4)
        steps.append(.compute(value))
        return value
    }
}
