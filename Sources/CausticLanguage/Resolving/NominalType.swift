/// A struct, an enum, a class or a protocol.
package final class NominalType: HashableByIdentity {
    package let declaration: DeclarationSyntax
    package let syntax: NominalSyntax
    /// That of its body.
    let context: DeclarationContext
    /// The type in whose body it is declared.
    let outer: NominalType?
    package let standard: StandardType?

    package var isLibrary: Bool { context.isLibrary }
    package var name: String { declaration.name }
    package var fullName: String { outer.map { "\($0.fullName).\(name)" } ?? name }
    package var isProtocol: Bool { syntax.keyword == .protocol }
    package var isClass: Bool { syntax.keyword == .class || syntax.keyword == .actor }

    /// Those of the types around it come first. A protocol has only `Self`.
    var parameters: [GenericParameter] { (isProtocol ? [] : outer?.parameters ?? []) + context.parameters }

    /// The type of `self` in its body.
    package var selfType: StaticType {
        isProtocol ? .parameter(context.parameters[0]) : .nominal(self, parameters.map { .parameter($0) })
    }

    init(_ declaration: DeclarationSyntax, _ syntax: NominalSyntax, in parent: DeclarationContext) {
        self.declaration = declaration
        self.syntax = syntax
        outer = parent.owner
        standard = parent.isLibrary && outer == nil ? StandardType(rawValue: declaration.name) : nil
        var generics = syntax.generics
        if syntax.keyword == .protocol { generics.parameters = ["Self"] }
        context = DeclarationContext(generics, in: parent)
        context.declaredType = self
    }
}
