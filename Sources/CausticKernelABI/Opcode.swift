/// What a kernel computes from its operands `a`, `b`, `c`… Every lane holds 32 bits, and true is all ones.
package enum Opcode: Hashable, Sendable {
    case arithmetic(Arithmetic)
    case fused(Fused)
    case transcendental(Transcendental)
    case logic(Logic)
    case integer(Integer)
    case conversion(Conversion)
    case tile(Tile)
    case array(ArrayAccess)
    case texture(TextureAccess, TexelFormat)

    package enum Arithmetic: Sendable {
        case add, subtract, multiply, divide, modulo, minimum, maximum, clamp, mix
        case floor, roundEven, fract, squareRoot, inverseSquareRoot
        /// `smoothstep(0, 1, a)`
        case hermite
    }

    /// For the interpreter: several steps of arithmetic with no store between them. Each rounds as its steps would.
    package enum Fused: Sendable {
        /// `a * b + c`
        case multiplyAdd
        /// `a * b - c`
        case multiplySubtract
        /// `c - a * b`
        case subtractProduct
        /// `(a + b) * c`
        case addMultiply
        /// `(a - b) * c`
        case subtractMultiply
        /// `a + b + c`
        case sum3
        /// `a * b + c * d`
        case dot2
        /// `a * b + c * d + e`
        case dot2Add
        /// `a * b + c * d + e * f`
        case dot3
    }

    package enum Transcendental: Sendable {
        case sin, cos, exp, exp2, log, log2, pow, atan2
    }

    package enum Logic: Sendable {
        case copy, and, or, xor
        /// `a & ~b`
        case andNot
        /// `a ? b : c`
        case select
        case less, lessOrEqual, equal, integerLess, integerEqual
    }

    package enum Integer: Sendable {
        case add, subtract, multiply, divide, unsignedDivide, minimum, maximum, multiplyHigh, unsignedMultiplyHigh
        case shiftLeft, shiftRight, unsignedShiftRight, bitCount, leadingZeros, reverseBits
    }

    package enum Conversion: Sendable {
        case floatToInt, floatToUInt, intToFloat, uintToFloat, floatToHalf, halfToFloat
    }

    /// What depends on where the lanes lie in the picture.
    package enum Tile: Hashable, Sendable {
        case positionX, positionY, derivativeX, derivativeY
        /// Writes the colour `a`, `b`, `c`, `d` to the texture of the `SampleSite` in the context.
        case store(TexelFormat)
    }

    /// Arrays too large to keep as separate values. The instruction's context is an `ArrayView`.
    package enum ArrayAccess: Sendable {
        /// Element `a` of constants that all lanes share.
        case lookUp
        /// Element `a` of each lane's own array.
        case load
        /// Sets element `a` to `b` in the lanes of `c`.
        case store
        case clear
    }

    /// These write their channels to `c`, `d`, `e` and `f`. The instruction's context is a `SampleSite`.
    package enum TextureAccess: Sendable {
        /// The texel in column `a` and row `b`.
        case fetch
        /// The linear blend at the normalised position `a`, `b`.
        case sample
        /// The weighted sum of the site's taps around the pixel, whose position is `a`, `b`.
        case convolve
    }
}
