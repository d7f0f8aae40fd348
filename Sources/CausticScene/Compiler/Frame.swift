import CausticLanguage

/// An expression, compiled.
typealias Code<Result> = (Frame) throws -> Result

/// The variables of one call of a function. It lasts no longer than `Frame.with`.
struct Frame {
    /// The first slot holds what the function returns.
    static let resultSlot = 0

    unowned(unsafe) let runtime: Runtime
    private let slots: UnsafeMutablePointer<Value>

    static func with<Result>(slots count: Int, in runtime: Runtime, _ body: (Frame) throws -> Result) rethrows -> Result
    {
        try withUnsafeTemporaryAllocation(of: Value.self, capacity: count) { buffer in
            let slots = buffer.baseAddress.unsafelyUnwrapped
            slots.initialize(repeating: .void, count: count)
            defer { slots.deinitialize(count: count) }
            return try body(Frame(runtime: runtime, slots: slots))
        }
    }

    /// The slot is one that the function's compiler has given out.
    subscript(slot: Int) -> Value {
        get { slots[slot] }
        nonmutating _modify { yield &slots[slot] }
    }
}

/// Where a local variable is kept.
struct Slot {
    let index: Int
    /// Whether it is in a `Variable`, because other functions may change it or see it change.
    let isShared: Bool
    /// A number or a string can be part of no cycle, so its variable need not be tracked.
    let isScalar: Bool

    /// Makes a new variable, as each turn of a loop does.
    func declare(_ value: Value, in frame: Frame) throws {
        frame[index] = isShared ? .shared(isScalar ? Variable(value) : try frame.runtime.newVariable(value)) : value
    }

    func value(in frame: Frame) -> Value {
        if case .shared(let variable) = frame[index] { variable.value } else { frame[index] }
    }

    func modify(in frame: Frame, _ change: Change) throws {
        if isShared, case .shared(let variable) = frame[index] {
            try variable.modify(change)
        } else {
            try change(&frame[index])
        }
    }
}

/// How a statement has ended. A loop or a `switch` is known by its depth among those of its function.
enum Flow: Equatable {
    case next
    case `return`
    case `break`(Int)
    case `continue`(Int)
    case `fallthrough`
}

// In an array, a bare closure would be called through two conversions. These keep it as it is.

struct Step {
    let run: Code<Flow>
}

struct Operand {
    let value: Code<Value>
}
