import CausticLanguage
import CausticViews

/// A scene's declarations, indexed by name.
final class Program: Sendable {
    enum Member {
        case property(PropertyNode)
        case function(FunctionNode)
    }

    struct Declaration {
        let member: Member
        /// The kind of value that has it, or for a static one the type.
        let owner: String
        let isStatic: Bool
        /// The offsets of its file.
        let file: ClosedRange<Int>
        let isFilePrivate: Bool
    }

    let source: SourceMap
    let file: ProgramTree
    let types: [String: DeclaredType]
    /// All but the fields of structs.
    let declarations: [String: [Declaration]]
    /// The last parts of the names of its types and aliases.
    let typeNames: Set<String>
    /// The stored variables at the top level, in order.
    let globals: [PropertyNode]
    /// Of the properties that are `@State` or `@Binding`.
    let wrappedNames: Set<String>
    let hasTimeline: Bool
    let propertyNames: Set<String>
    /// Every name, as `DataKeys` folds it.
    let foldedNames: Set<String>
    /// The same for those that may be variables from the data: they are read, and are no member or type.
    let foldedVariables: Set<String>

    init(_ project: Project) throws {
        let lowering = try Lowering(project)
        let source = lowering.source
        let file = lowering.tree
        let conformances = Dictionary(grouping: file.conformances, by: \.owner)
        var types: [String: DeclaredType] = [:]
        for syntax in file.types {
            let type = DeclaredType(syntax, conformances: conformances[syntax.name]?.map(\.name) ?? [])
            types[syntax.name] = types[syntax.name] ?? type
            // Of two in a project, the nearer has come first.
            guard types[syntax.name] === type || !source.isInScene(syntax.offset) else {
                throw source.error("'\(syntax.name)' is declared twice", at: syntax.offset)
            }
        }

        var declarations: [String: [Declaration]] = [:]
        func declare(_ member: Member, named name: String, in owner: String, traits: DeclarationTraits, at offset: Int)
        {
            let type = types[owner] == nil ? Library.canonicalName(of: owner) ?? owner : owner
            let isStatic = traits.contains(.static)
            let isOperator = Operator(rawValue: name) != nil || name.hasPrefix(FunctionNode.name(ofPrefix: ""))
            let owner =
                isOperator ? "" : isStatic || types[owner] != nil ? type : Library.kind(of: type)
            declarations[name, default: []].append(
                Declaration(
                    member: member, owner: owner, isStatic: isStatic, file: source.file(at: offset),
                    isFilePrivate: traits.contains(.filePrivate)))
        }
        for property in file.properties where !property.isField {
            declare(
                .property(property), named: property.name, in: property.owner, traits: property.traits,
                at: property.offset)
        }
        for function in file.functions {
            declare(
                .function(function), named: function.name, in: function.owner, traits: function.traits,
                at: function.offset)
        }

        (self.source, self.file, self.types, self.declarations) = (source, file, types, declarations)
        typeNames = Set(
            [Array(types.keys), Array(file.aliases.keys), Array(file.refusals.keys)].joined().compactMap {
                $0.split(separator: ".").last.map(String.init)
            })
        wrappedNames = Set(file.properties.filter(\.isWrapped).map(\.name))
        hasTimeline = file.names.contains("TimelineView")
        propertyNames = Set(file.properties.map(\.name))
        foldedNames = Set(file.names.map(DataKeys.folded))
        let members = Set(file.properties.map { ProgramTree.Reference(name: $0.name, owner: $0.owner) })
        let variables = file.references.subtracting(members).map(\.name).filter { [typeNames] name in
            !typeNames.contains(name) && Library.canonicalName(of: name) == nil
        }
        foldedVariables = Set(variables.map(DataKeys.folded))
        globals = file.properties.filter {
            if case .stored = $0.storage { $0.owner.isEmpty && source.isInScene($0.offset) } else { false }
        }
    }
}

/// A struct or an enum of the scene's.
final class DeclaredType: Sendable {
    let syntax: TypeDeclaration
    let kinds: [String]
    private let fieldIndices: [String: Int]
    private let caseIndices: [String: Int]

    var name: String { syntax.name }
    var fields: [PropertyNode] { syntax.fields }
    var cases: [TypeDeclaration.Case] { syntax.cases ?? [] }
    var isEnum: Bool { syntax.cases != nil }
    var isView: Bool { kinds.contains("View") }

    init(_ syntax: TypeDeclaration, conformances: [String]) {
        self.syntax = syntax
        // An enum's raw type is listed with its protocols, but lends it no members.
        kinds =
            [syntax.name] + conformances.filter { !Self.rawTypes.contains(Library.canonicalName(of: $0) ?? "") }
            + conformances.flatMap { Self.inherited[$0] ?? [] }
        rawType = conformances.first.flatMap(Library.canonicalName).flatMap { Self.rawTypes.contains($0) ? $0 : nil }
        fieldIndices = Dictionary(zip(syntax.fields.map(\.name), 0...)) { first, _ in first }
        caseIndices = Dictionary(zip((syntax.cases ?? []).map(\.name), 0...)) { first, _ in first }
    }

    private static let inherited = [
        "Shape": ["View", "Animatable"], "InsettableShape": ["Shape", "View", "Animatable"],
        "AnimatableModifier": ["ViewModifier", "Animatable"], "GeometryEffect": ["ViewModifier", "Animatable"],
    ]
    private static let rawTypes = ["String", "Int", "Double"] + SizedInteger.Format.all.map(\.name)

    let rawType: String?

    /// `_name` and `$name` are a wrapped property's storage and binding.
    func fieldIndex(_ name: String) -> Int? {
        if let index = fieldIndices[name] { return index }
        guard name.hasPrefix("_") || name.hasPrefix("$"), let index = fieldIndices[String(name.dropFirst())] else {
            return nil
        }
        return fields[index].isWrapped ? index : nil
    }

    func caseIndex(_ name: String) -> Int? { caseIndices[name] }
}
