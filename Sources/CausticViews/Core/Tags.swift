extension View {
    /// The view is a different one whenever the id changes.
    public func id(_ id: some Hashable) -> some View {
        Scoped(content: self) { [id = AnyHashable(id)] in $0 = $0.at(.id(id)) }
    }

    /// Names a symbol of a `Canvas`.
    public func tag(_ tag: some Hashable) -> some View {
        withTraits { [tag = AnyHashable(tag)] in $0.tag = tag }
    }
}
