import CausticSupport
import CausticViews
import Foundation

/// Runs a program from the start of its clock, on one thread. The extensions hold the language.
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
    /// When each of those that follow the clock got its value.
    var staticDates: [ObjectIdentifier: Date] = [:]
    private(set) var clockReadings = 0
    /// What the top level's own statements have declared.
    var scriptVariables: Variable?
    var dataValues: [String: Value] = [:]
    /// The offset of the expression that is being evaluated, if the program has several files.
    var place: Int?
    var rootProperties: [String] = []
    lazy var dataFields = data.fields
    lazy var keysOfData = DataKeys(dataFields.keys.sorted(), for: program)
    var keysOfRecords: [[String]: DataKeys] = [:]
    var rawValues: [String: [Value]] = [:]
    var resolvedTypes: [ObjectIdentifier: ValueType] = [:]
    /// Whether a view that is made at an offset is the root, whose properties the data replaces.
    var isRoot: ((_ offset: Int?) -> Bool)?

    private var knownMembers: [String: Members] = [:]
    private var identifiers = 0
    private var tracked: [Tracked] = []
    /// The stage's instant that the budget is for.
    private var budgeted: Int
    /// What the root was first made from, and the statics that it made.
    private var origin: (chance: UInt64, identifiers: Int, statics: [ObjectIdentifier])?

    private struct Tracked {
        weak var variable: Variable?
    }

    var source: SourceMap { program.source }

    init(_ file: SceneFile, data: SceneData, in context: Context, warn: @escaping WarningHandler) {
        (program, self.data, self.context, self.warn) = (file.program, data, context, warn)
        (budget, budgeted) = (Budget(context.rendering, stepLimit: file.stepLimit), context.stage.instant)
        random = context.environment.random
    }

    /// Everything of this name, whatever it is a member of. Code sees its own file's first, and no other's private ones.
    func members(named name: String) -> Members {
        let all = allMembers(named: name)
        guard let place, !all.declared.isEmpty else { return all }
        let own = all.declared.filter { $0.file.contains(place) }
        let others = all.declared.filter { !$0.file.contains(place) && !$0.isFilePrivate }
        return Members(name: name, declared: own + others, builtIn: all.builtIn)
    }

    private func allMembers(named name: String) -> Members {
        if let known = knownMembers[name] { return known }
        let members = Members(
            name: name, declared: program.declarations[name] ?? [], builtIn: Library.members[name] ?? [])
        knownMembers[name] = members
        return members
    }

    /// Whatever reads it is run again in each frame.
    func now() -> Date {
        clockReadings += 1
        return context.stage.date
    }

    /// For the first value of a property. Where a `TimelineView` tells the time, that stays the moment when it was made, as
    /// `let start = Date()` means. Elsewhere `Date()` is the scene's only clock, so the property follows it.
    func storingDates<Result>(always: Bool = false, _ body: () throws -> Result) rethrows -> Result {
        guard always || program.hasTimeline else { return try body() }
        let readings = clockReadings
        defer { clockReadings = readings }
        return try context.stage.ignoringReads(body)
    }

    /// A root that reads the clock is made again in each frame, from the same random numbers and fresh variables.
    func startingOver<Result>(_ makeRoot: () throws -> Result) rethrows -> Result {
        guard let origin else {
            let (chance, count) = (random.state, identifiers)
            defer { origin = (chance, count, statics.filter { $0.value.isMutable || !program.hasTimeline }.map(\.key)) }
            return try makeRoot()
        }
        let present = (random.state, identifiers)
        defer { (random.state, identifiers) = present }
        (random.state, identifiers, scriptVariables, dataValues) = (origin.chance, origin.identifiers, nil, [:])
        for key in origin.statics { statics[key] = nil }
        return try makeRoot()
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
        if tracked.count == tracked.capacity {
            tracked.removeAll { $0.variable == nil }
            tracked.reserveCapacity(2 * tracked.count)
        }
        tracked.append(Tracked(variable: variable))
    }

    /// Breaks every cycle of references.
    func finish() {
        for variable in tracked.compactMap(\.variable) + statics.values { variable.value = .void }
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
    @discardableResult
    func attempt<Result>(at offset: Int?, _ body: () throws -> Result) -> Result? {
        if exchange(&budgeted, with: context.stage.instant) != budgeted {
            budget = Budget(context.rendering, stepLimit: budget.stepLimit)
        }
        return context.rendering.hasFailed ? nil : context.attempt { try at(offset, body) }
    }
}

struct Members {
    let name: String
    let declared: [Program.Declaration]
    let builtIn: [BuiltIn]
}
