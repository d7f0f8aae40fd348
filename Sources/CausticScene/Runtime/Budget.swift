import CausticSupport
import CausticViews

/// What is left of a scene's limits.
struct Budget {
    /// What a value that holds others costs. Releasing a chain of them takes stack, which this bounds.
    static let link = 1024

    private static let stepsBetweenChecks = 16_384

    let stepLimit: Int
    /// That of the thread which is running. One call may check, compile and run deeply nested code in what it keeps free.
    var stack = CallStack(keepingFree: 0.5)
    var calls = 0
    private let rendering: Rendering
    private var steps = 0
    private var nextCheck = 0
    private var memory = 0
    private var depth = 0

    init(_ rendering: Rendering, stepLimit: Int) {
        self.rendering = rendering
        self.stepLimit = stepLimit
    }

    @inline(__always)
    mutating func spend(_ count: Int = 1) throws {
        steps += min(count, stepLimit + 1)
        if steps >= nextCheck { try check() }
    }

    /// For reading what takes this many bytes.
    mutating func scan(_ bytes: Int) throws { try spend(bytes / 16) }

    /// Called before anything large is made.
    mutating func allocate(_ size: Int, times count: Int = 1) throws {
        let (bytes, overflow) = size.multipliedReportingOverflow(by: count)
        guard !overflow, bytes <= SceneLimits.memory - memory else {
            throw CausticError(.limit, "the scene is past the limit of \(SceneLimits.memory >> 20) MB of memory")
        }
        memory += bytes
    }

    mutating func allocate(holding values: [Value]) throws {
        try allocate(values.count * Storage.element + (values.contains(where: \.mayHoldOthers) ? Self.link : 0))
    }

    /// What is stored may be the old collection, which makes a chain.
    mutating func pay(forChangeFrom before: Storage, to after: Storage, storing new: Value = .void) throws {
        if before.address != after.address { try allocate(after.size + (new.mayHoldOthers ? Self.link : 0)) }
    }

    mutating func descend() throws {
        try spend()
        guard depth < SceneLimits.depth, stack.hasRoom else {
            throw CausticError(.limit, "the scene recurses past the limit of \(SceneLimits.depth) nested values")
        }
        depth += 1
    }

    mutating func ascend() { depth -= 1 }

    mutating func enterCall() throws {
        guard calls < SceneLimits.recursion, stack.hasRoom else {
            throw CausticError(.limit, "the scene recurses past the limit of \(SceneLimits.recursion) nested calls")
        }
        calls += 1
    }

    mutating func leaveCall() { calls -= 1 }

    private mutating func check() throws {
        guard steps <= stepLimit else {
            throw CausticError(.limit, "the scene is past the limit of \(stepLimit) steps")
        }
        if let failure = rendering.failure { throw failure }
        try rendering.settings.deadline.check()
        nextCheck = min(steps + Self.stepsBetweenChecks, stepLimit + 1)
    }
}
