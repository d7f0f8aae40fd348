import CausticShaders

extension TokenEditor {
    /// A qualifier, a type and declarators.
    typealias Declaration = (keyword: Int, type: Int, parts: [ClosedRange<Int>])

    /// The type of each input.
    var declaredVaryings: [String: String] {
        let declared = globalDeclarations(qualifiedBy: ["in", "varying"]).flatMap { _, type, parts in
            parts.map { (self[$0.lowerBound], self[type]) }
        }
        return Dictionary(declared) { first, _ in first }
    }

    /// Those of functions, variables and macros outside any brackets.
    var globalNames: Set<String> {
        Set(
            globalIndices.filter { isDeclaredName($0) && !tokens[$0].isInDirective || self[$0 - 1] == "define" }.map {
                self[$0]
            })
    }

    private var globalIndices: [Int] {
        Array(
            sequence(first: 0) { index in
                let next =
                    (["(", "{"].contains(self[index]) && !self.tokens[index].isInDirective
                        ? self.partner(of: index) : index) + 1
                return next < self.tokens.count ? next : nil
            })
    }

    func declaration(at keyword: Int) -> Declaration {
        var type = index(after: keyword)
        if ["lowp", "mediump", "highp"].contains(self[type]) { type = index(after: type) }
        return (keyword, type, declarators(from: index(after: type)))
    }

    func globalDeclarations(qualifiedBy keywords: [String]) -> [Declaration] {
        globalIndices.filter { keywords.contains(self[$0]) }.map(declaration).filter { !$0.parts.isEmpty }
    }

    func declaresName(_ name: String) -> Bool {
        indices.contains { self[$0] == name && isDeclaredName($0) && self[index(before: $0)].contains("vec") }
    }

    /// Those that declare these names and no other.
    mutating func eraseDeclarations(of names: Set<String>, qualifier: String) {
        for (keyword, _, parts) in globalDeclarations(qualifiedBy: [qualifier])
        where parts.allSatisfy({ names.contains(self[$0.lowerBound]) }) {
            erase(startOfQualifiers(before: keyword)...parts[parts.count - 1].upperBound)
        }
    }

    /// Makes the user's own output Caustic's, which its `main` can then finish.
    mutating func useSuppliedOutput() {
        guard
            let first = globalDeclarations(qualifiedBy: ["out"]).first(where: {
                self[$0.type] == "vec4" && $0.parts.map(\.count) == [2]
            })
        else { return }
        let name = self[first.parts[0].lowerBound]
        eraseDeclarations(of: [name], qualifier: "out")
        for index in indices where self[index] == name && self[index - 1] != "." { self[index] = Self.outputName }
    }
}
