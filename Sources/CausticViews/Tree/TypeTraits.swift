@_spi(Reflection) import Swift

/// What is slow to find out about the type of a view, a modifier, a shape or a layout.
struct TypeTraits {
    /// Where a struct keeps one of its dynamic properties.
    struct DynamicField {
        let name: String
        let offset: Int
        let type: any DynamicProperty.Type
    }

    let isAnimatable: Bool
    private(set) var dynamicFields: [DynamicField] = []

    init(of type: Any.Type) {
        isAnimatable = type is any Animatable.Type
        // `Mirror` could find the properties too, but it cannot change them.
        _forEachField(of: type) { name, offset, type, _ in
            if let type = type as? any DynamicProperty.Type {
                let name = String(String(cString: name).trimmingPrefix("_"))
                dynamicFields.append(DynamicField(name: name, offset: offset, type: type))
            }
            return true
        }
    }
}
