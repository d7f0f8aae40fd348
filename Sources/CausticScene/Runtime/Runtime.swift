import CausticLanguage
import CausticSupport
import CausticViews
import Foundation

/// One run of a program, from the start of its clock. Only one thread uses it at a time.
final class Runtime {
    let program: Program
    let names: SceneNames
    /// That of the scene's root.
    let context: Context
    let warn: WarningHandler
    let tasks = TaskList()
    @exclusivity(unchecked) var budget: Budget
    var random: SeededRandom
    /// Those of the result builder that is running.
    var elements: [ViewBlock.Element] = []
    var root = RootState()
    var statics: [ValueDeclaration: StaticVariable] = [:]
    var identifierCount = 0
    var objectCount = 0
    private(set) lazy var data = DataSource(record, names: names, for: self)
    private(set) var isFinished = false

    private let record: SceneData
    private var clockReadings = 0
    /// The tree's instant that the budget is for.
    private var budgetedInstant: Int
    /// All that may come to hold itself.
    private var tracked: [Tracked] = []

    private struct Tracked {
        weak var holder: AnyObject?
    }

    struct StaticVariable {
        let variable: Variable
        /// When it got its value, if that follows the clock.
        let date: Date?
    }

    init(_ scene: SceneView, in context: Context) {
        program = scene.program
        names = scene.file.names
        record = scene.data
        warn = scene.warn
        self.context = context
        budget = Budget(context.rendering, stepLimit: scene.file.stepLimit)
        budgetedInstant = context.tree.instant
        random = context.environment.random
    }

    /// For code that the views call back, where nothing can be thrown. Nil after any failure.
    @discardableResult
    func attempt<Result>(at span: Span? = nil, _ body: () throws -> Result) -> Result? {
        guard !isFinished, !context.rendering.hasFailed else { return nil }
        if exchange(&budgetedInstant, with: context.tree.instant) != budgetedInstant {
            budget = Budget(context.rendering, stepLimit: budget.stepLimit)
        }
        do {
            return try body()
        } catch let thrown as ThrownError {
            let error = CausticError(
                "nothing catches the error \((try? describe(thrown.value)) ?? thrown.value.summary)")
            context.fail(ErrorPlace(thrown.place.span ?? span).reporting(error))
        } catch {
            context.fail(ErrorPlace(span).reporting(error))
        }
        return nil
    }

    /// Ends its tasks, and breaks every cycle of references.
    func finish() {
        isFinished = true
        tasks.abandonAll()
        for holder in tracked.compactMap(\.holder) + statics.values.map(\.variable) {
            (holder as? Variable)?.value = .void
            (holder as? Object)?.fields = []
        }
        statics = [:]
        tracked = []
        root = RootState()
        data.variables = [:]
    }

    /// Every level of recursion through a value goes through this.
    func descending<Result>(_ body: () throws -> Result) throws -> Result {
        try budget.descend()
        defer { budget.ascend() }
        return try body()
    }

    // MARK: Variables

    func newVariable(_ value: Value) throws -> Variable {
        let variable = Variable(value)
        try track(variable)
        return variable
    }

    /// It gets its value when it is first used, and again in each frame if that read the clock. The data replaces the value
    /// of one at the scene's top level.
    func staticVariable(_ stored: StoredVariable) throws -> Variable {
        if let known = statics[stored.declaration], known.date.map({ $0 == now() }) != false { return known.variable }
        let readings = clockReadings
        let takesData = stored.declaration.owner == nil && !stored.declaration.isLibrary && stored.wrapper == nil
        let given = takesData ? try data.replacement(for: stored) { try stored.initialValue(in: self) } : nil
        let variable = Variable(try given ?? stored.initialValue(in: self))
        let date = clockReadings == readings ? nil : now()
        statics[stored.declaration] = StaticVariable(variable: variable, date: date)
        return variable
    }

    func track(_ holder: AnyObject) throws {
        try budget.allocate(128)
        if tracked.count == tracked.capacity {
            tracked.removeAll { $0.holder == nil }
            tracked.reserveCapacity(2 * tracked.count)
        }
        tracked.append(Tracked(holder: holder))
    }

    // MARK: The clock

    /// Whatever reads it is run again in each frame.
    func now() -> Date {
        clockReadings += 1
        return context.tree.date
    }

    /// For the first value of a property. Where a `TimelineView` tells the time, that stays the moment when it was made, as
    /// `let start = Date()` means. Elsewhere `Date()` is the scene's only clock, so the property follows it.
    func storingDates<Result>(always: Bool = false, _ body: () throws -> Result) rethrows -> Result {
        guard always || names.hasTimeline else { return try body() }
        let readings = clockReadings
        defer { clockReadings = readings }
        return try context.tree.ignoringReads(body)
    }

    /// Counted, so that they are the same on every run and use up no random numbers.
    func newIdentifier() -> UUID {
        identifierCount += 1
        let byte = { UInt8(truncatingIfNeeded: self.identifierCount >> (8 * $0)) }
        return UUID(uuid: (0, 0, 0, 0, 0, 0, 0x40, 0, 0x80, 0, 0, 0, byte(3), byte(2), byte(1), byte(0)))
    }
}
