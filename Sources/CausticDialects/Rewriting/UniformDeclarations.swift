import CausticShaders

extension TokenEditor {
    /// The variable that holds a uniform's initial value.
    static func defaultName(for uniform: String) -> String { prefix + "default_" + uniform }

    /// The types with which each uniform is declared: several, if the preprocessor chooses among them.
    var declaredUniforms: [String: Set<String>] {
        uniformDeclarations.reduce(into: [:]) { types, declaration in
            for part in declaration.parts { types[self[part.lowerBound], default: []].insert(self[declaration.type]) }
        }
    }

    /// glslang drops a uniform's initialiser. Moved to a plain variable, it is evaluated, macros and all, and can
    /// be read from the SPIR-V.
    mutating func moveUniformInitializers() {
        for (keyword, typeIndex, parts) in uniformDeclarations {
            let initialized = parts.filter { $0.contains { self[$0] == "=" } }
            guard !initialized.isEmpty else { continue }
            let type = self[typeIndex]
            erase(startOfQualifiers(before: keyword)...typeIndex)
            for part in parts {
                let name = self[part.lowerBound]
                if initialized.contains(part) {
                    let holder = Self.defaultName(for: name)
                    let length = self[part.lowerBound + 1] == "[" ? "[\(holder).length()]" : ""
                    self[part.lowerBound] = "\(type) \(holder)"
                    self[part.upperBound] = "; uniform \(type) \(name)\(length);"
                } else {
                    self[part.lowerBound] = "uniform \(type) \(name)"
                    self[part.upperBound] = ";"
                }
            }
        }
    }

    var uniformDeclarations: [Declaration] { indices.filter { self[$0] == "uniform" }.map(declaration) }
}
