import CausticSupport
import Observation

/// Something that bodies may read, and that may change.
package final class Dependency {
    private(set) var version = 0
    /// The last pass in which a body, run or not, depended on it.
    fileprivate(set) var lastUse = -1
    private weak var stage: Stage?
    private weak var lastReader: Reads?

    package init(on stage: Stage) { self.stage = stage }

    package func noteRead() {
        guard let stage, stage.isInPass else { return }
        lastUse = stage.pass
        guard let reads = stage.reads, reads !== lastReader else { return }
        lastReader = reads
        reads.dependencies.append(self)
    }

    package func invalidate() { version += 1 }
}

final class Reads {
    fileprivate var dependencies: [Dependency] = []
}

extension Stage {
    /// What `body` reads makes nothing run again.
    package func ignoringReads<Value>(_ body: () throws -> Value) rethrows -> Value {
        let (outer, lastUse) = (exchange(&reads, with: nil), frames.lastUse)
        defer { (reads, frames.lastUse) = (outer, lastUse) }
        return try body()
    }
}

/// What some of a user's code last gave, and all that this depended on.
private final class Evaluation<Input, Output>: Cell {
    var last: (input: Input, output: Output)?
    var reads: [(dependency: Dependency, version: Int)] = []
    var watch: ModelWatch?

    var isCurrent: Bool { reads.allSatisfy { $0.dependency.version == $0.version } && watch?.hasChanged != true }

    override func retire() { watch?.end() }

    deinit { watch?.end() }
}

extension Context {
    /// Runs a user's code, unless its input and all that it read are as they were. The context is then fresh if it ran.
    /// A view that is leaving was written for state that has gone, so its code does not see the new.
    package mutating func evaluate<Input, Output>(
        _ input: Input, mayReadState: Bool = true, isSame: (_ old: Input) -> Bool, _ make: () -> Output
    ) -> Output {
        let evaluation = cell { Evaluation<Input, Output>() }
        if let (old, output) = evaluation.last, mayReadState && !isCurrent || evaluation.isCurrent && isSame(old) {
            for (dependency, _) in evaluation.reads where isCurrent { dependency.lastUse = stage.pass }
            isFresh = false
            return output
        }
        evaluation.watch?.end()
        evaluation.watch = mayReadState && rendering.hasModels ? ModelWatch(for: stage, at: identity) : nil
        let reads = Reads()
        let outer = exchange(&stage.reads, with: reads)
        let output = evaluation.watch?.observing(make) ?? make()
        stage.reads = outer
        // The versions are taken afterwards, so that code which changes what it reads does not run for ever.
        (evaluation.last, evaluation.reads) = ((input, output), reads.dependencies.map { ($0, $0.version) })
        isFresh = true
        return output
    }

    /// For a closure that the view holds, which cannot be compared.
    package mutating func evaluate<Input: Equatable, Output>(
        for input: Input, mayReadState: Bool = true, _ make: () -> Output
    ) -> Output {
        evaluate(input, mayReadState: mayReadState, isSame: { [isFresh] in !isFresh && $0 == input }, make)
    }

    /// That of a view, a modifier or a style. Nil after a failure.
    mutating func body<Owner, Body>(of owner: Owner, _ make: (Owner) -> Body) -> Body? {
        if identity.name == nil { identity.name = { "\(Owner.self)" } }
        let shown = animated(any: owner)
        let (connected, hasChanged) = connecting(shown)
        guard !rendering.hasFailed else { return nil }
        let isSame = { [isFresh] (old: Owner) in !hasChanged && (!isFresh || areSame(old, shown)) }
        return evaluate(shown, isSame: isSame) { make(connected) }
    }
}

/// Hears when an observable model changes that some code has read.
private final class ModelWatch: Observable, @unchecked Sendable {
    private enum State { case watching, changed, ended }

    private let registrar = ObservationRegistrar()
    private let state = Locked(State.watching)
    private let report: @Sendable () -> Void

    var hasChanged: Bool { state.withLock { $0 == .changed } }

    init(for stage: Stage, at identity: Identity) {
        // Names are set before a body runs, and are pure.
        nonisolated(unsafe) let name = identity.lineage.lazy.compactMap(\.name).first
        report = { [changes = stage.modelChanges] in
            let culprit = "a model that \(name?() ?? "the root view") reads"
            changes.withLock { $0 = (Transaction.current ?? $0?.transaction ?? Transaction(), culprit) }
        }
    }

    func observing<Value>(_ body: () -> Value) -> Value {
        withObservationTracking {
            registrar.access(self, keyPath: \.hasChanged)
            return body()
        } onChange: { [state, report] in
            if state.withLock({ exchange(&$0, with: $0 == .ended ? .ended : .changed) }) == .watching { report() }
        }
    }

    /// Observation lets go only after a change, so the watch changes a property of its own.
    func end() {
        guard state.withLock({ exchange(&$0, with: .ended) }) == .watching else { return }
        registrar.withMutation(of: self, keyPath: \.hasChanged) {}
    }
}
