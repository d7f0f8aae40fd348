/// A value that a view owns, and keeps for as long as it keeps its identity. Outside a view it is its first value.
@propertyWrapper
public struct State<Value>: DynamicProperty, ContextReader, SelfComparing {
    private let initial: Value
    private var cell: StateCell<Value>?

    public var wrappedValue: Value {
        get { cell.map(\.value) ?? initial }
        nonmutating set { cell?.value = newValue }
    }

    public var projectedValue: Binding<Value> {
        cell.map { cell in Binding(path: [ObjectIdentifier(cell)], get: { cell.value }, set: { cell.value = $0 }) }
            ?? .constant(initial)
    }

    public init(wrappedValue: Value) { initial = wrappedValue }
    public init(initialValue: Value) { initial = initialValue }

    mutating func read(_ context: Context, named name: String) -> Bool {
        cell = context.element(.state) { [initial] in StateCell(initial, source: StateSource(named: name, in: context))
        }
        return false
    }

    func isSame(as other: State) -> Bool { true }
}

extension State where Value: ExpressibleByNilLiteral {
    public init() { self.init(wrappedValue: nil) }
}

/// What tells bodies and the tree of a piece of state.
package final class StateSource {
    private let dependency: Dependency
    private let handle: ViewTree.Handle
    private let name: () -> String
    /// The pass since which a change has been reported.
    private var reported: Int?

    package init(named name: String, in context: Context) {
        dependency = Dependency(on: context.tree)
        handle = context.tree.handle
        self.name = { [owner = context.element.ownerName] in "'\(name)' in \(owner())" }
        context.tree.note(.state)
    }

    /// For state that belongs to a model, and to no view.
    package init(named name: String, on tree: ViewTree) {
        dependency = Dependency(on: tree)
        handle = tree.handle
        self.name = { name }
        tree.note(.state)
    }

    package func noteRead() { dependency.noteRead() }

    /// `isUndone` is asked later, and only of the first change since a pass began.
    package func noteChange(isUndone: @escaping () -> Bool = { false }) {
        dependency.invalidate()
        guard let tree = handle.tree else { return }
        let isFirst = exchange(&reported, with: tree.pass) != tree.pass
        tree.noteChange(isFirst ? { [name] in isUndone() ? nil : name() } : nil)
    }
}

private final class StateCell<Value>: Element {
    private let source: StateSource
    private var stored: Value

    var value: Value {
        get {
            source.noteRead()
            return stored
        }
        set {
            // A layout may write on every pass, and several values in one. Reflection is too slow for every write.
            let old = exchange(&stored, with: newValue)
            guard !(old is any Equatable) || !areSame(old, newValue) else { return }
            source.noteChange { [weak self] in self.map { areSame(old, $0.stored) } ?? true }
        }
    }

    init(_ value: Value, source: StateSource) { (stored, self.source) = (value, source) }
}
