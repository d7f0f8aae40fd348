import CausticLanguage

extension Lowering {
    func type(_ syntax: TypeSyntax) -> TypeNode {
        TypeNode(kind(of: syntax), at: offset(of: syntax.span), owner: owner)
    }

    /// With dots, and without a module or generic arguments.
    func typeName(_ syntax: TypeSyntax) -> String? {
        guard var path = syntax.path else { return nil }
        if path.count > 1, ["SwiftUI", "Caustic", "Swift", "Foundation"].contains(path[0]) { path.removeFirst() }
        for name in path {
            tree.names.insert(name)
            reach(name, at: syntax.span)
        }
        path[0] = treeName(for: path[0], at: syntax.span)
        return path.joined(separator: ".")
    }

    private func kind(of syntax: TypeSyntax) -> TypeNode.Kind {
        switch syntax.kind {
        case .named(let name, let arguments, _):
            let arguments = arguments.map(type)
            if let first = syntax.path?.first, genericParameters.contains(first) { return .abstract }
            return switch (name, arguments.count) {
            case ("Array", 1), ("ArraySlice", 1): .array(arguments[0])
            case ("Dictionary", 2): .dictionary(arguments[0], arguments[1])
            case ("Optional", 1): .optional(arguments[0])
            default: .named(typeName(syntax) ?? name)
            }
        case .optional(let wrapped, _): return .optional(type(wrapped))
        case .array(let element): return .array(type(element))
        case .dictionary(let key, let value): return .dictionary(type(key), type(value))
        case .tuple(let elements): return .tuple(elements.map { ($0.label, type($0.type)) })
        case .function: return .function
        case .inOut(let inner), .autoclosure(let inner): return kind(of: inner)
        case .opaque, .existential, .composition, .metatype, .unsupported: return .abstract
        }
    }
}
