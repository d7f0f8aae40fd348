import CLanes
import CausticKernelABI

extension Kernels {
    static func kernel(for operation: Opcode.Arithmetic) -> Kernel {
        switch operation {
        case .add: { Call($0, $1, $2).floats2 { a, b in a + b } }
        case .subtract: { Call($0, $1, $2).floats2 { a, b in a - b } }
        case .multiply: { Call($0, $1, $2).floats2 { a, b in a * b } }
        case .divide: { Call($0, $1, $2).floats2 { a, b in a / b } }
        case .modulo: { Call($0, $1, $2).floats2 { a, b in a - b * (a / b).floor } }
        case .minimum: { Call($0, $1, $2).floats2 { a, b in minimum(a, b) } }
        case .maximum: { Call($0, $1, $2).floats2 { a, b in maximum(a, b) } }
        case .clamp: { Call($0, $1, $2).floats3 { a, b, c in lanes_min(lanes_max(a, b), c) } }
        case .mix: { Call($0, $1, $2).floats3 { a, b, c in a * (1 - c) + b * c } }
        case .floor: { Call($0, $1, $2).floats1 { a in a.floor } }
        case .roundEven: { Call($0, $1, $2).floats1 { a in lanes_round_even(a) } }
        case .fract: { Call($0, $1, $2).floats1 { a in a.fract } }
        case .squareRoot: { Call($0, $1, $2).floats1 { a in a.root } }
        case .inverseSquareRoot: { Call($0, $1, $2).floats1 { a in 1 / a.root } }
        case .hermite: { Call($0, $1, $2).floats1 { a in hermite(a.limited(from: 0, to: 1)) } }
        }
    }
}

// As on GPUs, a number wins over NaN. Shaders rely on it.
@inline(__always) private func minimum(_ a: Floats, _ b: Floats) -> Floats { b.isNaN.choose(a, lanes_min(a, b)) }
@inline(__always) private func maximum(_ a: Floats, _ b: Floats) -> Floats { b.isNaN.choose(a, lanes_max(a, b)) }

@inline(__always) private func hermite(_ t: Floats) -> Floats { (t * t) * (3 - (t + t)) }
