extension View {
    /// The view is a different one whenever the id changes.
    public func id(_ id: some Hashable) -> some View {
        Scoped(content: self) { [id = AnyHashable(id)] context in
            let outer = context.at(.modifier)
            let current = outer.element(.state) { Kept((id: id, number: 0)) }
            if current.value.id != id { current.value = (id, current.value.number + 1) }
            context = outer.entering(outer.element(.position(current.value.number)) { IdentifiedElement(id) })
        }
    }

    /// Names a symbol of a `Canvas`, a subview, or a choice of a picker. It also matches a selection that is optional.
    public func tag(_ tag: some Hashable, includeOptional: Bool = true) -> some View {
        withTraits { [tag = AnyHashable(tag)] in $0.tag = tag }
    }
}

/// The place of a view that is known by an id.
final class IdentifiedElement<ID: Hashable>: Branch {
    let id: ID

    override var pathComponent: AnyHashable { id }

    init(_ id: ID) { self.id = id }
}
