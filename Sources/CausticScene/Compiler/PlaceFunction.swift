import CausticLanguage
import CausticSupport

/// A function of one parameter that returns a part of it, as a key path does. That part can be changed too.
final class PlaceFunction {
    private let place: Place
    private let root: Slot
    private let captures: [Int]
    private let slotCount: Int
    private let steps: Int

    init(_ typed: TypedFunction, substitution: Substitution, captures: [LocalVariable], in program: Program) {
        let compiler = Compiler(typed, substitution: substitution, captures: captures, in: program)
        guard case .binding(let parameter)? = typed.parameters.first, let result = typed.returnedValue else {
            preconditionFailure("the checker gives such a function one parameter and one expression")
        }
        root = compiler.slot(of: parameter)
        self.captures = captures.map { compiler.slot(of: $0).index }
        place = compiler.place(result)
        slotCount = compiler.slotCount
        steps = compiler.steps + 1
    }

    func get(from base: Value, captured: [Value], in runtime: Runtime) throws -> Value {
        var base = base
        return try getChanging(&base, captured: captured, in: runtime)
    }

    /// The expression may be a call of a mutating method.
    func getChanging(_ base: inout Value, captured: [Value], in runtime: Runtime) throws -> Value {
        try lending(&base, captured, runtime, place.get)
    }

    func modify(_ base: inout Value, captured: [Value], in runtime: Runtime, _ change: Change) throws {
        try lending(&base, captured, runtime) { try place.modify($0, change) }
    }

    private func lending<Result>(_ base: inout Value, _ captured: [Value], _ runtime: Runtime, _ body: Code<Result>)
        throws
        -> Result
    {
        try runtime.budget.spend(steps)
        try runtime.budget.descend()
        defer { runtime.budget.ascend() }
        return try Frame.with(slots: slotCount, in: runtime) { frame in
            for (slot, value) in zip(captures, captured) { frame[slot] = value }
            try root.declare(base.take(), in: frame)
            defer { base = root.value(in: frame) }
            return try body(frame)
        }
    }
}
