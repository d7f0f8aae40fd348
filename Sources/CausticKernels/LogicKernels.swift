import CLanes
import CausticKernelABI

extension Kernels {
    static func kernel(for operation: Opcode.Logic) -> Kernel {
        switch operation {
        case .copy: { Call($0, $1, $2).ints1 { a in a } }
        case .and: { Call($0, $1, $2).ints2 { a, b in a & b } }
        case .or: { Call($0, $1, $2).ints2 { a, b in a | b } }
        case .xor: { Call($0, $1, $2).ints2 { a, b in a ^ b } }
        case .andNot: { Call($0, $1, $2).ints2 { a, b in a & ~b } }
        case .select: { Call($0, $1, $2).ints3 { a, b, c in a.choose(b, c) } }
        case .less: { Call($0, $1, $2).floats2 { a, b in lanes_less(a, b) } }
        case .lessOrEqual: { Call($0, $1, $2).floats2 { a, b in lanes_less_or_equal(a, b) } }
        case .equal: { Call($0, $1, $2).floats2 { a, b in lanes_equal(a, b) } }
        case .integerLess: { Call($0, $1, $2).ints2 { a, b in lanes_int_less(a, b) } }
        case .integerEqual: { Call($0, $1, $2).ints2 { a, b in lanes_int_equal(a, b) } }
        }
    }
}
