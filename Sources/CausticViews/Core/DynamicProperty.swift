@_spi(Reflection) import Swift

/// A stored property of a view or a modifier that is brought up to date before the body is read.
public protocol DynamicProperty {
    mutating func update()
}

extension DynamicProperty {
    public mutating func update() {}
}

/// A dynamic property that takes its value from where its view is.
protocol ContextReader: DynamicProperty {
    /// True if the body has to run again, though it has read nothing that says so.
    mutating func read(_ context: Context, named name: String) -> Bool
}

/// Where a struct keeps one of its dynamic properties.
struct DynamicField {
    let name: String
    let offset: Int
    let type: any DynamicProperty.Type

    /// `Mirror` could find the properties too, but it cannot change them.
    static func all(in type: Any.Type) -> [DynamicField] {
        var fields: [DynamicField] = []
        _forEachField(of: type) { name, offset, type, _ in
            if let type = type as? any DynamicProperty.Type {
                fields.append(
                    DynamicField(name: String(String(cString: name).trimmingPrefix("_")), offset: offset, type: type))
            }
            return true
        }
        return fields
    }
}

extension Context {
    /// A copy whose dynamic properties are up to date.
    func connecting<Owner>(_ owner: Owner) -> (owner: Owner, hasChanged: Bool) {
        let fields = rendering.dynamicFields(of: Owner.self)
        guard !fields.isEmpty else { return (owner, false) }
        var owner = owner
        let changes = withUnsafeMutablePointer(to: &owner) { start in
            fields.count { connect($0.type, at: UnsafeMutableRawPointer(start) + $0.offset, named: $0.name) }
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
        let hasChanged: Bool
        (property.pointee, hasChanged) = connecting(property.pointee)
        if !rendering.hasFailed { property.pointee.update() }
        // The update may have copied state that the body itself never reads.
        let before = exchange(&cell { Kept(property.pointee) }.value, with: property.pointee)
        return hasChanged || !areSame(before, property.pointee)
    }

    /// Whether something that is taken from the environment differs from what it was in the last pass.
    package func readsDifferently<Value>(isSame: (Value, Value) -> Bool = { areSame($0, $1) }, _ read: () -> Value)
        -> Bool
    {
        let kept = cell { Kept<Value?>(nil) }
        guard isEnvironmentFresh || kept.value == nil else { return false }
        let value = stage.ignoringReads(read)
        return exchange(&kept.value, with: .some(value)).map { !isSame($0, value) } ?? true
    }
}
