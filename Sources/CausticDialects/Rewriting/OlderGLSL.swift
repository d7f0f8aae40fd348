import CausticShaders
import CausticSupport

/// Brings the GLSL of OpenGL ES 2, WebGL and old desktop drivers up to the version that glslang compiles.
extension TokenEditor {
    static let outputName = prefix + "FragColor"

    private static let successors = [
        "texture2D": "texture", "texture2DProj": "textureProj", "texture2DLod": "textureLod",
        "texture2DLodEXT": "textureLod", "texture2DProjLod": "textureProjLod", "texture2DProjLodEXT": "textureProjLod",
        "texture2DGradEXT": "textureGrad", "texture2DProjGradEXT": "textureProjGrad", "textureCube": "texture",
        "texture3D": "texture", "gl_FragColor": outputName, "varying": "in",
    ]

    /// Words that were free for names once, and are keywords or reserved now.
    static let laterKeywords: Set = [
        "active", "buffer", "cast", "centroid", "class", "coherent", "common", "enum", "external", "filter", "fixed",
        "flat", "half", "image2D", "image3D", "input", "interface", "layout", "long", "namespace", "noperspective",
        "output", "partition", "patch", "precise", "public", "readonly", "resource", "restrict", "sample", "sampler",
        "shared", "short", "smooth", "subroutine", "superp", "template", "texture1D", "this", "union", "using",
        "volatile", "writeonly",
    ]

    /// Whether a uniform that older GLSL could call so has to go by another name.
    static func isReserved(_ name: String) -> Bool { laterKeywords.contains(name) || isSamplingFunction(name) }

    private static func isSamplingFunction(_ name: String) -> Bool {
        name.hasPrefix("texture") && successors.values.contains(name)
    }

    mutating func modernize(supplying varyings: Set<String>, and uniforms: Set<String>) {
        eraseVersionAndPrecision()
        moveTakenNamesAside(beside: uniforms)
        for index in indices {
            if self[index] == "gl_FragData", (1...3).map({ self[index + $0] }) == ["[", "0", "]"] {
                self[index] = "gl_FragColor"
                erase(index + 1...index + 3)
            }
            if let successor = Self.successors[self[index]] { self[index] = successor }
        }
        eraseDeclarations(of: varyings, qualifier: "in")
        zeroLocalVariables()
    }

    /// A precision would let a GPU compute in 16 bits, and differ from the CPU.
    private mutating func eraseVersionAndPrecision() {
        for index in indices {
            switch self[index] {
            case "#" where ["version", "extension", "line"].contains(self[index + 1]):
                let directive = tokens[index].directive
                erase(indices.dropFirst(index).prefix { tokens[$0].directive == directive && directive != 0 })
            case "precision" where self[index + 3] == ";" && isIdentifier(index + 1) && isIdentifier(index + 2):
                erase(index...index + 3)
            case "lowp", "mediump", "highp":
                // `#define lowp` is how portable shaders get rid of it.
                self[index] =
                    ["define", "ifdef", "ifndef", "undef"].contains(self[index - 1]) ? Self.prefix + self[index] : ""
            default:
                break
            }
        }
    }

    private mutating func moveTakenNamesAside(beside supplied: Set<String>) {
        let declared = supplied.union(indices.filter { isDeclaredName($0) }.map { self[$0] })
        for index in indices where declared.contains(self[index]) {
            let (name, next) = (self[index], self.index(after: index))
            let isQualifier =
                isIdentifier(next) && tokens[next].directive == tokens[index].directive && self[index - 1] != "define"
            let isLayoutQualifier =
                name == "layout" && self[next] == "(" && isIdentifier(self.index(after: partner(of: next)))
            // A variable named `texture` would hide the function that `texture2D` becomes.
            let hidesFunction = Self.isSamplingFunction(name) && self[next] != "("
            if hidesFunction || (Self.laterKeywords.contains(name) && !isQualifier && !isLayoutQualifier) {
                self[index] = Self.prefix + name
            }
        }
    }

    /// Whether a token is used as a variable's or a function's name at least here.
    func isDeclaredName(_ index: Int) -> Bool {
        guard isIdentifier(index) else { return false }
        let (before, after) = (self.index(before: index), self[self.index(after: index)])
        return (isIdentifier(before) || self[before] == ",") && ["=", ";", ",", ")", "[", "("].contains(after)
    }

    /// SPIR-V zeroes a variable once for each call. WebGL does it each time the declaration is reached, which
    /// differs in a loop. So in a nested block `T x;` becomes `T zero, x = zero;`, whatever the type.
    private mutating func zeroLocalVariables() {
        /// For each open brace, whether it holds statements and not a structure's members.
        var blocks: [Bool] = []
        for index in indices where !tokens[index].isInDirective && !self[index].isEmpty {
            let previous = self.index(before: index)
            if self[index] == "{" {
                let isStructure = self[previous] == "struct" || self[previous - 1] == "struct"
                blocks.append(!isStructure && (self[previous] == ")" || blocks.last == true))
            }
            if self[index] == "}" { _ = blocks.popLast() }

            let isInLoopHeading = self[previous] == "(" && self[previous - 1] == "for"
            let isInNestedBlock = blocks.count > 1 && ["{", "}", ";"].contains(self[previous])
            guard blocks.last == true, isInLoopHeading || isInNestedBlock, isIdentifier(index),
                !["return", "else", "do", "precise", "invariant"].contains(self[index])
            else { continue }
            for part in declarators(from: self.index(after: index)) where !part.contains(where: { self[$0] == "=" }) {
                let zero = "\(Self.prefix)zero\(part.lowerBound)"
                let dimensions = part.dropFirst().dropLast().map { self[$0] }.joined(separator: " ")
                self[part.lowerBound] = "\(zero)\(dimensions), \(self[part.lowerBound])"
                self[part.upperBound - 1] += " = " + zero
            }
        }
    }
}
