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
    mutating func read(_ context: Context)
}

/// Where a struct keeps one of its dynamic properties.
struct DynamicField {
    let offset: Int
    let type: any DynamicProperty.Type

    /// `Mirror` could find the properties too, but it cannot change them.
    static func all(in type: Any.Type) -> [DynamicField] {
        var fields: [DynamicField] = []
        _forEachField(of: type) { _, offset, type, _ in
            if let type = type as? any DynamicProperty.Type { fields.append(DynamicField(offset: offset, type: type)) }
            return true
        }
        return fields
    }
}

extension Context {
    /// A copy whose dynamic properties are up to date.
    func connecting<Owner>(_ owner: Owner) -> Owner {
        let fields = rendering.dynamicFields(of: Owner.self)
        guard !fields.isEmpty else { return owner }
        var owner = owner
        withUnsafeMutablePointer(to: &owner) { start in
            for field in fields { connect(field.type, at: UnsafeMutableRawPointer(start) + field.offset) }
        }
        return owner
    }

    private func connect<Property: DynamicProperty>(_: Property.Type, at address: UnsafeMutableRawPointer) {
        let property = address.assumingMemoryBound(to: Property.self)
        if var reader = property.pointee as? any ContextReader {
            reader.read(self)
            property.pointee = reader as? Property ?? property.pointee
        } else {
            property.pointee = connecting(property.pointee)
        }
        property.pointee.update()
    }
}
