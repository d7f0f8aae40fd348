import CausticSupport
import CausticViews

/// Any view, as an argument or a result. Nil is an empty one.
struct SomeView: Bridged {
    static let typeName = "View"

    let base: any View

    init(_ view: any View) { base = view }

    init?(_ value: Value, in runtime: Runtime) {
        switch value {
        case .view(let view): base = view
        case .null: base = EmptyView()
        case .native(let native):
            guard let view = native.asView else { return nil }
            base = view
        case .record(let record) where record.type.conforms(to: "View"):
            base = SceneShape(value, in: runtime) ?? DeclaredView(value, in: runtime)
        default: return nil
        }
    }

    func sceneValue(in runtime: Runtime) -> Value { .view(base) }
}

/// What one of the library's result builders has collected: views, or keyframes.
struct ViewBlock: Native, CallbackResult, PrimitiveView {
    struct Element {
        /// What the view is known by, from one picture to the next.
        let key: Int
        let site: Int?
        let value: Value
    }

    static let typeName = "View"

    let elements: [Element]
    private let runtime: Runtime

    /// With those of the blocks inside it in their places.
    var values: [Value] { elements.flatMap { $0.value.native(Self.self)?.values ?? [$0.value] } }

    init(_ elements: [Element], in runtime: Runtime) {
        self.elements = elements
        self.runtime = runtime
    }

    init(_ value: Value, in runtime: Runtime) {
        self = value.native(Self.self) ?? Self([Element(key: 0, site: nil, value: value)], in: runtime)
    }

    static func standIn(in runtime: Runtime) -> ViewBlock { ViewBlock([], in: runtime) }

    func expand(into children: inout [Child], in context: Context) {
        for element in elements {
            var inner = context
            inner.site = element.site ?? context.site
            guard let view = SomeView(element.value, in: runtime)?.base else {
                return inner.fail(element.value.mismatch(expecting: "View"))
            }
            inner.expand(view, at: .position(element.key), into: &children)
        }
    }
}

extension Runtime {
    func collectingElements(_ body: () throws -> Void) throws -> ViewBlock {
        let outer = exchange(&elements, with: [])
        defer { elements = outer }
        try body()
        try budget.allocate(elements.isEmpty ? 0 : Budget.link)
        return ViewBlock(elements, in: self)
    }

    /// Adds the views of one turn of a loop. A key has the site in its low 32 bits, and the turn in its high ones.
    func addTurn(_ turn: ViewBlock, at site: Int) {
        let key = elements.last.flatMap { $0.site == site ? $0.key + (1 << 32) : nil } ?? site
        elements.append(ViewBlock.Element(key: key, site: site, value: .native(turn)))
    }
}
