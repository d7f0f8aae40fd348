import CausticLanguage
import CausticSupport

/// Turns one typed function into Swift closures. Names, overloads and conversions are settled by then, so running it
/// looks nothing up. The extensions hold the language.
final class Compiler {
    /// A statement that `break` or `continue` may name.
    struct JumpTarget {
        enum Kind { case loop, `switch`, labelled }

        let kind: Kind
        let label: String?
    }

    /// What compiling an expression or a statement costs the budget.
    private static let nodeSize = 128

    unowned let program: Program
    let function: TypedFunction
    let substitution: Substitution
    /// Set if the function is the body of this.
    let initializer: ValueDeclaration?
    var jumpTargets: [JumpTarget] = []
    /// The slot for the value of the `if` or the `switch` expression that is being compiled.
    var yieldSlot = Frame.resultSlot
    /// The expressions and statements of the block that is being compiled, without those of blocks inside it.
    var steps = 0
    /// The slots of the expressions that are evaluated ahead of their turn.
    var hoisted: [ObjectIdentifier: Int] = [:]

    private(set) var slotCount = 1
    private(set) var size = 0

    private var slots: [LocalVariable: Slot] = [:]
    private let shared: Set<LocalVariable>

    var checked: CheckedProgram { program.checked }

    init(
        _ function: TypedFunction, substitution: Substitution, captures: [LocalVariable],
        initializer: ValueDeclaration? = nil, in program: Program
    ) {
        self.function = function
        self.substitution = substitution
        self.initializer = initializer
        self.program = program
        shared = program.checked.sharedVariables(in: function).union(captures)
    }

    func slot(of variable: LocalVariable) -> Slot {
        if let known = slots[variable] { return known }
        let isScalar = [.int, .double, .cgFloat, .bool, .string].contains(variable.type.standard)
        let slot = Slot(
            index: newSlot(), isShared: variable.isAssignable && shared.contains(variable), isScalar: isScalar)
        slots[variable] = slot
        return slot
    }

    func newSlot() -> Int {
        slotCount += 1
        return slotCount - 1
    }

    func countNode() {
        steps += 1
        size += Self.nodeSize
    }

    func concrete(_ type: StaticType) -> StaticType { checked.substitute(type, substitution) }

    func concrete(_ reference: Reference) -> Reference {
        let own = reference.substitution.mapValues(concrete)
        // A local function may use the generic parameters of the function around it.
        return Reference(
            declaration: reference.declaration,
            substitution: reference.declaration.isLocal ? own.merging(substitution) { own, _ in own } : own)
    }

    /// A function that this one makes or calls, and the values that it needs of this one's variables.
    func nested(_ typed: TypedFunction) -> (function: Function, captured: Code<[Value]>) {
        let captures = checked.captures(of: typed)
        return (Function(typed, substitution: substitution, captures: captures, in: program), values(of: captures))
    }

    /// Shared variables stay shared.
    func values(of captures: [LocalVariable]) -> Code<[Value]> {
        let indices = captures.map { slot(of: $0).index }
        return { frame in indices.map { frame[$0] } }
    }

    /// Gives the place of an expression to the errors that have none yet.
    func located<Result>(at span: Span, _ code: @escaping Code<Result>) -> Code<Result> {
        let place = ErrorPlace(span)
        return { frame in
            do { return try code(frame) } catch { throw place.locating(error) }
        }
    }
}

typealias Reference = TypedExpression.Reference
