import CausticShaders

extension TokenEditor {
    /// Whether the source has an `out` variable outside any function.
    var declaresOutput: Bool {
        indices.contains { self[$0] == "out" && !declarators(from: index(after: index(after: $0))).isEmpty }
    }

    func isReadAsTexture(_ name: String) -> Bool {
        indices.contains {
            self[$0] == name && self[$0 - 1] == "("
                && (self[$0 - 2].hasPrefix("texture") || self[$0 - 2].hasPrefix("texel"))
        }
    }

    /// The built-in function that a heading on this line, or the last one before it, declares again.
    func builtInRedefined(at line: Int) -> String? {
        var depth = 0
        var headings: [Int] = []
        for index in indices where tokens[index].line <= line && !tokens[index].isInDirective {
            if self[index] == "{" { depth += 1 } else if self[index] == "}" { depth -= 1 }
            let isHeading = depth == 0 && self[index + 1] == "(" && isIdentifier(self.index(before: index))
            if isHeading, Self.builtInFunctions.contains(self[index][...]) { headings.append(index) }
        }
        return (headings.first { tokens[$0].line == line } ?? headings.last).map { self[$0] }
    }

    private static let builtInFunctions = Set(
        """
        abs acos acosh all any asin asinh atan atanh bitCount bitfieldExtract bitfieldInsert bitfieldReverse ceil \
        clamp cos cosh cross degrees determinant distance dot equal exp exp2 faceforward findLSB findMSB floor fma \
        fract frexp fwidth greaterThan greaterThanEqual inverse inversesqrt isinf isnan ldexp length lessThan \
        lessThanEqual log log2 matrixCompMult max min mix mod modf normalize not notEqual outerProduct packHalf2x16 \
        packSnorm2x16 packSnorm4x8 packUnorm2x16 packUnorm4x8 pow radians reflect refract round roundEven sign sin \
        sinh smoothstep sqrt step tan tanh texelFetch textureGather textureOffset textureSize transpose trunc \
        unpackHalf2x16 unpackSnorm2x16 unpackSnorm4x8 unpackUnorm2x16 unpackUnorm4x8
        """.split(separator: " "))
}
