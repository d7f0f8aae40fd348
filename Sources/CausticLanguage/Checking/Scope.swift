/// The local names that a block declares, and what its statements may do.
final class Scope: HashableByIdentity {
    /// The function or closure that a scope is in.
    final class Function {
        /// Its placeholders are filled by the first `return`.
        var result: StaticType
        /// An initialiser may give constants their values, and a failable one may return nil.
        let initializer: ValueDeclaration?
        /// A closure may, since that is part of its type.
        var mayThrow = true
        /// Whether a result builder of the library collects its statements' values.
        var collectsElements = false
        /// Whether it makes the scene's root, whose arguments the data may supply.
        var isRoot = false

        init(result: StaticType, initializer: ValueDeclaration? = nil) {
            self.result = result
            self.initializer = initializer
        }
    }

    /// What an expression that stands alone is for.
    enum Purpose {
        case effect
        /// A result builder of the library collects it. It must have this type.
        case element(StaticType)
        /// It is the value of an `if` or a `switch`, whose type is kept as a function's result is.
        case yield(Function)
    }

    let parent: Scope?
    let context: DeclarationContext
    let function: Function
    var purpose: Purpose
    /// Set in the outermost scope of a function or a property, to its name with any labels.
    var title: String?

    /// Whether it is the body of a `do` that has a `catch`.
    var catchesErrors = false
    /// Whether it is a case, whose patterns all bind the same variables.
    var sharesBindings = false
    /// Those that a `let` or a `var` of this very block declares.
    var declaredNames: Set<String> = []
    var variables: [String: LocalVariable] = [:]
    var functions: [String: [ValueDeclaration]] = [:]

    /// `self`, which in a static member is a type.
    var receiver: LocalVariable? { variable(named: "self") }

    init(in context: DeclarationContext, function: Function = Function(result: .void)) {
        parent = nil
        self.context = context
        self.function = function
        purpose = .effect
    }

    /// A block of the same function, unless another is given.
    init(inside parent: Scope, context: DeclarationContext? = nil, function: Function? = nil) {
        self.parent = parent
        self.context = context ?? parent.context
        self.function = function ?? parent.function
        purpose = function == nil ? parent.purpose : .effect
    }

    /// It and those around it, from the innermost.
    var chain: some Sequence<Scope> { sequence(first: self, next: \.parent) }

    /// Whether an error that is thrown here has somewhere to go.
    var handlesErrors: Bool { function.mayThrow || chain.contains { $0.function === function && $0.catchesErrors } }

    /// One scope with the names that are visible here and now, which later declarations cannot hide.
    var snapshot: Scope {
        let flat = Scope(in: context)
        for level in chain.reversed() {
            flat.variables.merge(level.variables) { _, inner in inner }
            flat.functions.merge(level.functions) { _, inner in inner }
        }
        return flat
    }

    func variable(named name: String) -> LocalVariable? { chain.lazy.compactMap { $0.variables[name] }.first }

    @discardableResult
    func declare(_ name: String, _ type: StaticType, isAssignable: Bool = false) -> LocalVariable {
        let variable = LocalVariable(name, type, isAssignable: isAssignable)
        variables[name] = variable
        return variable
    }
}
