import Foundation

/// A way to read and write a value that something else owns.
@propertyWrapper @dynamicMemberLookup
public struct Binding<Value>: SelfComparing {
    /// What its changes are made with, unless they are inside `withAnimation`.
    public var transaction = Transaction()

    /// The owner and the steps from it. Nil where they are not known.
    package let path: [AnyHashable]?
    private let get: () -> Value
    private let set: (Value) -> Void

    public var wrappedValue: Value {
        get { get() }
        nonmutating set {
            if transaction == Transaction() || Transaction.current != nil {
                set(newValue)
            } else {
                withTransaction(transaction) { set(newValue) }
            }
        }
    }

    public var projectedValue: Binding<Value> { self }

    public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) { self.init(path: nil, get: get, set: set) }
    public init(projectedValue: Binding<Value>) { self = projectedValue }

    /// Nil where the value is. If it becomes nil later, this keeps the last that it had.
    public init?(_ base: Binding<Value?>) {
        guard let last = base.wrappedValue else { return nil }
        self.init(path: base.path, get: { base.wrappedValue ?? last }, set: { base.wrappedValue = $0 })
    }

    package init(path: [AnyHashable]?, get: @escaping () -> Value, set: @escaping (Value) -> Void) {
        (self.path, self.get, self.set) = (path, get, set)
    }

    init<Model: AnyObject>(to model: Model, _ keyPath: ReferenceWritableKeyPath<Model, Value>) {
        self.init(
            path: [ObjectIdentifier(model), keyPath], get: { model[keyPath: keyPath] },
            set: { model[keyPath: keyPath] = $0 })
    }

    public static func constant(_ value: Value) -> Binding<Value> { Binding(get: { value }, set: { _ in }) }

    public subscript<Part>(dynamicMember keyPath: WritableKeyPath<Value, Part>) -> Binding<Part> {
        Binding<Part>(
            path: path.map { $0 + [keyPath] }, get: { wrappedValue[keyPath: keyPath] },
            set: { wrappedValue[keyPath: keyPath] = $0 })
    }

    public func animation(_ animation: Animation? = .default) -> Binding<Value> {
        transaction(Transaction(animation: animation))
    }

    public func transaction(_ transaction: Transaction) -> Binding<Value> {
        var binding = self
        binding.transaction = transaction
        return binding
    }

    package func isSame(as other: Binding) -> Bool {
        path != nil && path == other.path && transaction == other.transaction
    }
}

extension ForEach where Content: View {
    /// Each view gets a binding to its element. One whose element has gone keeps the last value that it had.
    public init<Elements: MutableCollection & RandomAccessCollection>(
        _ data: Binding<Elements>, @ViewBuilder content: @escaping (Binding<Elements.Element>) -> Content
    )
    where
        Data == [(id: ID, element: Binding<Elements.Element>)], Elements.Element: Identifiable,
        Elements.Element.ID == ID
    {
        self.init(data, id: \.id, content: content)
    }

    public init<Elements: MutableCollection & RandomAccessCollection>(
        _ data: Binding<Elements>, id: KeyPath<Elements.Element, ID>,
        @ViewBuilder content: @escaping (Binding<Elements.Element>) -> Content
    ) where Data == [(id: ID, element: Binding<Elements.Element>)] {
        let rows = zip(data.wrappedValue.indices, data.wrappedValue).map { first, element in
            func index(in elements: Elements) -> Elements.Index? {
                first < elements.endIndex && elements[first][keyPath: id] == element[keyPath: id]
                    ? first : elements.firstIndex { $0[keyPath: id] == element[keyPath: id] }
            }
            let binding = Binding<Elements.Element> {
                index(in: data.wrappedValue).map { data.wrappedValue[$0] } ?? element
            } set: { new in
                if let index = index(in: data.wrappedValue) { data.wrappedValue[index] = new }
            }
            return (id: element[keyPath: id], element: binding)
        }
        self.init(rows, id: \.id) { content($0.element) }
    }
}
