import CausticLanguage
import CausticSupport

/// The implementations of one member, by the type that its receiver has when the program runs.
final class DispatchTable<Target> {
    private let reference: Reference
    private let make: (Reference) -> Target
    @exclusivity(unchecked) private var entries: [(type: RuntimeType, target: Target)] = []

    /// Nil if the member needs none.
    init?(_ reference: Reference, in program: Program, make: @escaping (Reference) -> Target) {
        let declaration = reference.declaration
        guard let owner = declaration.owner, let type = program.checked.ownerType(of: reference) else { return nil }
        let isOperator = declaration.name.first?.isOperatorCharacter == true
        let varies =
            if owner.isProtocol {
                type.nominal.map { $0.isClass && declaration.isRequirement }
                    ?? (declaration.isRequirement || !declaration.isLibrary)
            } else {
                owner.isClass && !declaration.isLibrary && !declaration.syntax.modifiers.contains(.private)
            }
        guard varies, !isOperator else { return nil }
        self.reference = reference
        self.make = make
    }

    func target(for receiver: Value, in runtime: Runtime) -> Target {
        let type = if case .type(let type) = receiver { type } else { runtime.type(of: receiver) }
        for entry in entries where entry.type === type { return entry.target }
        let checked = runtime.program.checked
        // A value does not say which of these types it has, but only one of them may conform.
        let twin = ["Double": "CGFloat", "String": "Character"][type.name].map(runtime.program.type(named:))
        let conforms = reference.declaration.owner.map(type.ancestors.contains) ?? true
        let target = make(checked.implementation(of: reference, in: conforms ? type.type : (twin ?? type).type))
        entries.append((type, target))
        return target
    }
}
