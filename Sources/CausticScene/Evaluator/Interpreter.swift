import CausticViews

/// Runs a program for one picture, on one thread. The extensions hold the language.
///
/// Types are checked as the code runs, so only what is drawn is checked.
final class Interpreter {
    let program: Program
    let data: SceneData
    /// That of the scene's root.
    let context: Context
    let warn: WarningHandler
    var budget: Budget
    var random: SeededRandom

    var statics: [ObjectIdentifier: Variable] = [:]
    /// What the top level's own statements have declared.
    var scriptVariables: Variable?
    var dataValues: [String: Value] = [:]
    var rawValues: [String: [Value]] = [:]
    var resolvedTypes: [ObjectIdentifier: ValueType] = [:]
    /// Whether a view that is made at an offset is the root, whose properties the data replaces.
    var isRoot: ((_ offset: Int?) -> Bool)?

    private var knownMembers: [String: Members] = [:]
    private var identifiers = 0
    private var tracked: [Variable] = []

    var source: Source { program.source }

    init(_ program: Program, data: SceneData, in context: Context, warn: @escaping WarningHandler) {
        (self.program, self.data, self.context, self.warn) = (program, data, context, warn)
        budget = Budget(context.rendering)
        random = context.environment.random
    }

    /// Everything of this name, whatever it is a member of.
    func members(named name: String) -> Members {
        if let known = knownMembers[name] { return known }
        let members = Members(
            name: name, declared: program.declarations[name] ?? [], builtIn: Library.members[name] ?? [])
        knownMembers[name] = members
        return members
    }

    /// Counted, so that they are the same on every run and use up no random numbers.
    func newIdentifier() -> UUID {
        identifiers += 1
        let byte = { UInt8(truncatingIfNeeded: self.identifiers >> (8 * $0)) }
        return UUID(uuid: (0, 0, 0, 0, 0, 0, 0x40, 0, 0x80, 0, 0, 0, byte(3), byte(2), byte(1), byte(0)))
    }

    /// A variable that is changed may come to hold a closure that holds it.
    func track(_ variable: Variable) throws {
        guard !variable.isTracked, variable.value.mayHoldOthers else { return }
        try budget.allocate(128)
        variable.isTracked = true
        tracked.append(variable)
    }

    /// Breaks every cycle of references.
    func finish() {
        for variable in tracked + statics.values { variable.value = .void }
        (statics, tracked, scriptVariables) = ([:], [], nil)
    }

    /// Every level of recursion goes through this.
    func descending<Result>(_ body: () throws -> Result) throws -> Result {
        try budget.descend()
        defer { budget.ascend() }
        return try body()
    }

    /// Gives errors that have no place this one.
    func at<Result>(_ offset: Int?, _ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch {
            throw offset.map { source.locating(error, at: $0) } ?? error
        }
    }

    /// For code that the views call back, where nothing can be thrown.
    func attempt<Result>(at offset: Int?, _ body: () throws -> Result) -> Result? {
        context.rendering.hasFailed ? nil : context.attempt { try at(offset, body) }
    }
}

struct Members {
    let name: String
    let declared: [Program.Declaration]
    let builtIn: [BuiltIn]
}
