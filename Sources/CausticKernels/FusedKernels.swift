import CLanes
import CausticKernelABI

extension Kernels {
    static func kernel(for operation: Opcode.Fused) -> Kernel {
        switch operation {
        case .multiplyAdd: { Call($0, $1, $2).floats3 { a, b, c in a * b + c } }
        case .multiplySubtract: { Call($0, $1, $2).floats3 { a, b, c in a * b - c } }
        case .subtractProduct: { Call($0, $1, $2).floats3 { a, b, c in c - a * b } }
        case .addMultiply: { Call($0, $1, $2).floats3 { a, b, c in (a + b) * c } }
        case .subtractMultiply: { Call($0, $1, $2).floats3 { a, b, c in (a - b) * c } }
        case .subtractDivide: { Call($0, $1, $2).floats3 { a, b, c in (a - b) / c } }
        case .subtractAdd: { Call($0, $1, $2).floats3 { a, b, c in a - b + c } }
        case .sum3: { Call($0, $1, $2).floats3 { a, b, c in a + b + c } }
        case .product3: { Call($0, $1, $2).floats3 { a, b, c in a * b * c } }
        case .dot2: { Call($0, $1, $2).floats4 { a, b, c, d in dot(a, b, c, d) } }
        case .dot2Add: { Call($0, $1, $2).floats5 { a, b, c, d, e in dot(a, b, c, d) + e } }
        case .dot3: { Call($0, $1, $2).floats6 { a, b, c, d, e, f in dot(a, b, c, d) + e * f } }
        case .cross: { Call($0, $1, $2).floats4 { a, b, c, d in a * b - c * d } }
        case .multiplyAddMultiply: { Call($0, $1, $2).floats4 { a, b, c, d in (a * b + c) * d } }
        case .horner: { Call($0, $1, $2).floats5 { a, b, c, d, e in a.times(b, plus: c).times(d, plus: e) } }
        case .fractProduct: { Call($0, $1, $2).floats2 { a, b in (a * b).fract } }
        case .maskSubtract: { Call($0, $1, $2).floats3 { a, b, c in Floats(bits: a.bits & b.bits) - c } }
        case .squares2: { Call($0, $1, $2).floats2 { a, b in dot(a, a, b, b) } }
        case .squares3: { Call($0, $1, $2).floats3 { a, b, c in dot(a, a, b, b) + c * c } }
        case .length2: { Call($0, $1, $2).floats2 { a, b in dot(a, a, b, b).root } }
        case .length3: { Call($0, $1, $2).floats3 { a, b, c in (dot(a, a, b, b) + c * c).root } }
        case .selectLess: { Call($0, $1, $2).floats4 { a, b, c, d in lanes_less(a, b).choose(c, d) } }
        case .xorShift: { Call($0, $1, $2).ints3 { a, b, c in a ^ b.shiftedRight(by: c) } }
        case .integerMultiplyAdd: { Call($0, $1, $2).ints3 { a, b, c in a &* b &+ c } }
        case .xorMultiply: { Call($0, $1, $2).ints3 { a, b, c in (a ^ b) &* c } }
        }
    }
}

@inline(__always) private func dot(_ a: Floats, _ b: Floats, _ c: Floats, _ d: Floats) -> Floats { a * b + c * d }
