/// A stored property of a view or a modifier that is brought up to date before the body is read.
public protocol DynamicProperty {
    mutating func update()
}

extension DynamicProperty {
    public mutating func update() {}
}

/// A dynamic property that takes its value from where its view is.
protocol ContextReader: DynamicProperty {
    /// True if the body has to run again, though it has read nothing that says so. The context is the property's own.
    mutating func read(_ context: Context, named name: String) -> Bool
}

extension Context {
    /// A copy whose dynamic properties are up to date.
    package func connecting<Owner>(_ owner: Owner) -> (owner: Owner, hasChanged: Bool) {
        let fields = rendering.traits(of: Owner.self).dynamicFields
        guard !fields.isEmpty else { return (owner, false) }
        var owner = owner
        let changes = withUnsafeMutablePointer(to: &owner) { start in
            fields.enumerated().count { index, field in
                at(.field(index)).connect(
                    field.type, at: UnsafeMutableRawPointer(start) + field.offset, named: field.name)
            }
        }
        return (owner, changes > 0)
    }

    private func connect<Property: DynamicProperty>(
        _: Property.Type, at address: UnsafeMutableRawPointer, named name: String
    ) -> Bool {
        let property = address.assumingMemoryBound(to: Property.self)
        if var reader = property.pointee as? any ContextReader {
            defer { property.pointee = reader as? Property ?? property.pointee }
            return reader.read(self, named: name)
        }
        let (connected, hasChanged) = connecting(property.pointee)
        property.pointee = connected
        // The update may copy state that the body itself never reads.
        var inner = self
        inner.track { if !rendering.hasFailed { property.pointee.update() } }
        let before = exchange(&element(.state) { Kept(property.pointee) }.value, with: property.pointee)
        return hasChanged || !areSame(before, property.pointee)
    }

    /// Whether something that is taken from the environment differs from what it was at the last update.
    package func readsDifferently<Value>(isSame: (Value, Value) -> Bool = { areSame($0, $1) }, _ read: () -> Value)
        -> Bool
    {
        var isNew = false
        let kept: Kept<Value> = element(.state) {
            isNew = true
            return Kept(tree.ignoringReads(read))
        }
        guard !isNew, isEnvironmentFresh else { return isNew }
        let value = tree.ignoringReads(read)
        return !isSame(exchange(&kept.value, with: value), value)
    }
}
