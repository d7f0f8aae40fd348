import CausticKernelABI

extension GraphBuilder {
    private static let one = Float(1).bitPattern
    private static let largestWholeExponent = 32

    /// A cheaper value that is the same for all finite operands, if there is one.
    func simplify(_ operation: Operation) -> Value? {
        let operands = operation.operands
        if operation.opcode == .logic(.select) { return simplifySelect(operands[0], operands[1], operands[2]) }
        if operation.opcode == .arithmetic(.mix), let weight = graph.constant(operands[2]) {
            return weight == 0 ? operands[0] : weight == Self.one ? operands[1] : nil
        }
        guard operands.count == 2 else { return nil }
        let a = operands[0]
        let b = operation.opcode == .transcendental(.pow) ? specializedExponent(operands[1]) : operands[1]
        if let bits = graph.constant(b), let simpler = simplify(operation.opcode, a, byConstant: bits) {
            return simpler
        }

        switch operation.opcode {
        case .logic(.and):
            if let inverse = inverse(of: b) { return emit(.logic(.andNot), [a, inverse]) }
            if let inverse = inverse(of: a), graph.constant(b) == nil { return emit(.logic(.andNot), [b, inverse]) }
            return a == b ? a : nil
        case .logic(.or):
            return a == b ? a : inverse(of: b) == a ? constant(.max) : nil
        case .logic(.andNot):
            return a == b ? constant(0) : nil
        default:
            return nil
        }
    }

    private func simplify(_ opcode: Opcode, _ a: Value, byConstant bits: UInt32) -> Value? {
        let number = Float(bitPattern: bits)
        switch (opcode, bits) {
        case (.arithmetic(.add), _) where number == 0, (.arithmetic(.subtract), _) where number == 0:
            return a
        case (.arithmetic(.multiply), Self.one), (.integer(.multiply), 1), (.logic(.and), .max):
            return a
        case (.integer(.add), 0), (.integer(.subtract), 0), (.logic(.or), 0), (.logic(.xor), 0), (.logic(.andNot), 0):
            return a
        case (.integer(.shiftLeft), 0), (.integer(.shiftRight), 0), (.integer(.unsignedShiftRight), 0):
            return a
        case (.arithmetic(.multiply), 0), (.integer(.multiply), 0), (.logic(.and), 0), (.logic(.andNot), .max):
            return constant(0)
        case (.logic(.or), .max):
            return constant(.max)
        case (.logic(.xor), .max):
            return inverse(of: a)
        case (.arithmetic(.divide), _) where number.significandBitPattern == 0 && (1 / number).isNormal:
            return emit(.arithmetic(.multiply), [a, constant((1 / number).bitPattern)])
        case (.integer(.unsignedDivide), _) where bits.nonzeroBitCount == 1:
            return emit(.integer(.unsignedShiftRight), [a, constant(UInt32(bits.trailingZeroBitCount))])
        case (.integer(.divide), ..<(1 << 31)) where bits.nonzeroBitCount == 1:
            // A shift rounds down, so a negative dividend is first raised by just under the divisor.
            let raise = emit(.logic(.and), [emit(.integer(.shiftRight), [a, constant(31)]), constant(bits - 1)])
            return emit(
                .integer(.shiftRight), [emit(.integer(.add), [a, raise]), constant(UInt32(bits.trailingZeroBitCount))])
        case (.transcendental(.pow), _):
            return power(of: a, to: number)
        default:
            return nil
        }
    }

    private func simplifySelect(_ mask: Value, _ a: Value, _ b: Value) -> Value? {
        if a == b { return a }
        // A choice between uniforms costs nothing, so it is not worth an assumption.
        let isCheap = graph.isInvariant(a) && graph.isInvariant(b)
        if let bits = graph.constant(isCheap ? mask : specialized(mask)) { return bits == 0 ? b : a }
        if let inverse = inverse(of: mask) { return emit(.logic(.select), [inverse, b, a]) }
        if b == mask || graph.constant(b) == 0 { return emit(.logic(.and), [mask, a]) }
        if a == mask || graph.constant(a) == .max { return emit(.logic(.or), [mask, b]) }
        if graph.constant(a) == 0 {
            return graph.constant(b) == .max ? emit(.logic(.xor), [mask, b]) : emit(.logic(.andNot), [b, mask])
        }
        return nil
    }

    /// A steady exponent becomes a constant only if `power` has a use for it. All others share one graph.
    private func specializedExponent(_ value: Value) -> Value {
        guard graph.constant(value) == nil, graph.steadyBits(value) != nil else { return value }
        let exponent = Scalar(value: value, builder: self)
        let isWhole = exponent.floor.clamped(to: 1...Float(Self.largestWholeExponent)).isEqual(to: exponent)
        let isSimple = isWhole | exponent.isEqual(to: exponent.float(0.5))
        return isSimple.specialized.constant == 0 ? value : specialized(value)
    }

    private func power(of base: Value, to exponent: Float) -> Value? {
        if exponent == 0.5 { return emit(.arithmetic(.squareRoot), [base]) }
        guard let whole = Int(exactly: exponent), (1...Self.largestWholeExponent).contains(whole) else { return nil }
        guard whole > 1, let half = power(of: base, to: Float(whole / 2)) else { return base }
        let square = emit(.arithmetic(.multiply), [half, half])
        return whole.isMultiple(of: 2) ? square : emit(.arithmetic(.multiply), [square, base])
    }

    /// The value of which this is the bitwise inverse.
    private func inverse(of value: Value) -> Value? {
        guard let operation = graph.operation(value), operation.opcode == .logic(.xor),
            graph.constant(operation.operands[1]) == .max
        else { return nil }
        return operation.operands[0]
    }
}
