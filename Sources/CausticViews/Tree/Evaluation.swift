import CausticSupport
import Observation

/// What some of a user's code last gave. It needs an update once anything that the code read has changed.
private final class Evaluation<Input, Output>: Element {
    private(set) var last: (input: Input, output: Output)?
    private var dependencies: [Dependency] = []
    private var watch: ModelWatch?

    override var hasModelChanged: Bool { watch?.hasChanged == true }

    func run(for input: Input, in context: Context, _ make: () -> Output) -> Output {
        stopWatching()
        needsUpdate = false
        watch = context.rendering.hasModels ? ModelWatch(for: context.tree, at: self) : nil
        let reads = Reads()
        let output = context.tree.recording(into: reads) { watch?.observing(make) ?? make() }
        // It becomes a reader only now, so that code which changes what it reads does not run for ever.
        dependencies = reads.dependencies
        for dependency in dependencies { dependency.add(self) }
        last = (input, output)
        return output
    }

    override func didRemove() {
        stopWatching()
        last = nil
    }

    private func stopWatching() {
        watch?.end()
        for dependency in exchange(&dependencies, with: []) { dependency.remove(self) }
    }
}

extension Context {
    /// Runs a user's code, unless its input and all that it read are as they were. The context is then fresh if it ran.
    /// An element has one evaluation.
    package mutating func evaluate<Input, Output>(
        _ input: Input, isSame: (_ old: Input) -> Bool, _ make: () -> Output
    ) -> Output {
        let evaluation = element(.evaluation) { Evaluation<Input, Output>() }
        if !evaluation.needsUpdate, let (old, output) = evaluation.last, isSame(old) {
            isFresh = false
            return output
        }
        isFresh = true
        return evaluation.run(for: input, in: self, make)
    }

    /// Runs a user's code at every update, and has the element updated when anything that it read changes.
    package mutating func track<Output>(_ make: () -> Output) -> Output { evaluate((), isSame: { false }, make) }

    /// For code whose caller knows whether its inputs are as they were.
    mutating func evaluate<Output>(unless isSame: Bool, _ make: () -> Output) -> Output {
        evaluate((), isSame: { isSame }, make)
    }

    /// For a closure that the view holds, which cannot be compared.
    package mutating func evaluate<Input: Equatable, Output>(for input: Input, _ make: () -> Output) -> Output {
        evaluate(input, isSame: { [isFresh] in !isFresh && $0 == input }, make)
    }

    /// The place of a view, a modifier or a style of this type.
    func at<Owner>(bodyOf _: Owner.Type) -> Context { at(bodyOf: ObjectIdentifier(Owner.self)) { "\(Owner.self)" } }

    /// Appends the nodes of a body. The context is the owner's own.
    func expand<Owner>(bodyOf owner: Owner, into children: inout [Child], _ make: (Owner) -> some View) {
        var context = self
        let shown = context.animated(any: owner)
        let (connected, hasChanged) = context.connecting(shown)
        guard !rendering.hasFailed else { return }
        let isSame = { [isFresh = context.isFresh] (old: Owner) in !hasChanged && (!isFresh || areSame(old, shown)) }
        let body = context.evaluate(shown, isSame: isSame) { make(connected) }
        context.expand(body, at: .content, into: &children)
    }
}

/// Hears when an observable model changes that some code has read.
private final class ModelWatch: Observable, @unchecked Sendable {
    private enum State { case watching, changed, ended }

    private let registrar = ObservationRegistrar()
    private let state = Locked(State.watching)
    private let report: @Sendable () -> Void

    var hasChanged: Bool { state.withLock { $0 == .changed } }

    init(for tree: ViewTree, at element: Element) {
        // Names are pure.
        nonisolated(unsafe) let name = element.ownerName
        report = { [changes = tree.modelChanges] in
            let culprit = "a model that \(name()) reads"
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
