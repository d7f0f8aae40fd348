import CausticLanguage
import CausticSupport

/// A field, a static property or a variable at the top level: what it holds, and what it starts with.
final class StoredVariable {
    let declaration: ValueDeclaration
    let type: StaticType
    let wrapper: StaticType?
    /// It gives the wrapper, if there is one.
    let initial: Function?
    private let reference: Reference
    private let error: Diagnostic?
    private unowned let program: Program
    private lazy var wrapping = program.checked.wrapping(of: declaration).map { program.function($0, of: reference) }

    var name: String { declaration.name }
    var isLazy: Bool { declaration.syntax.modifiers.contains(.lazy) }
    var hasDefault: Bool { initial != nil || type.wrapped != nil }
    var property: Property { program.property(for: reference) }
    var owner: RuntimeType? { program.checked.ownerType(of: reference).map(program.type) }

    init(_ reference: Reference, in program: Program) {
        let code = program.checked.code(of: reference.declaration)
        self.reference = reference
        self.program = program
        declaration = reference.declaration
        type = program.checked.resultType(of: reference)
        wrapper = code.wrapper.map { program.checked.substitute($0, reference.substitution) }
        initial = code.initial.map { program.function($0, of: reference) }
        error = code.errors.first
    }

    /// Void if an initialiser has to give it one, or it is lazy.
    func initialValue(in runtime: Runtime) throws -> Value {
        if let error { throw error }
        guard let initial, !isLazy else { return type.wrapped == nil || wrapper != nil || isLazy ? .void : .nil }
        return try runtime.storingDates(always: wrapper?.nominal?.name == "State") {
            try initial(on: ownerValue, in: runtime)
        }
    }

    /// What it stores for a value.
    func storing(_ value: Value, in runtime: Runtime) throws -> Value {
        guard let wrapper else { return value }
        if let wrapping { return try wrapping(value, on: ownerValue, in: runtime) }
        guard wrapper.nominal?.name == "Binding" else {
            throw CausticError("'\(name)' needs its \(wrapper), and not a value")
        }
        return .native(SceneBinding.constant(value))
    }

    private lazy var ownerValue = owner.map(Value.type) ?? .void
}
