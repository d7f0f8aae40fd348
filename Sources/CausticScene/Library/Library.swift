/// All that a scene can use without declaring it. The files beside this one list it, by topic.
enum Library {
    static let topics: [(title: String, builtIns: [BuiltIn])] = [
        ("Containers", containers), ("Layout", layout), ("Effects", effects), ("Shaders", shaders),
        ("Text and pictures", text + pictures),
        ("Shapes and paths", shapes + paths), ("Styles", styles), ("Canvas", canvas), ("Geometry", geometry),
        ("Environment", environment), ("State and time", state), ("Animation", animations),
        ("Transitions", transitions), ("Animators", animators), ("Without effect", inertMembers),
        ("Numbers", numbers + sizedIntegers),
        ("Strings", strings),
        ("Sequences", sequences), ("Arrays, dictionaries and ranges", collections),
        ("Dates and formats", (dates + calendars + formats).costing(steps: 100)),
        ("From Xcode, and only in scenes", xcode + timers),
    ]

    static let members = Dictionary(grouping: all.filter { $0.name != "init" }, by: \.name)
    static let initializers = Dictionary(grouping: all.filter { $0.name == "init" }, by: \.owner)
    static let typeNames = Array(types) + aliases.keys

    /// In an extension of one of these, `Self` can be any type.
    static let protocols: Set = ["View", "Shape", "ShapeStyle", "Sequence", "Comparable", "Equatable", "Numeric"]
    /// Types whose values are not checked.
    static let placeholderTypes: Set = [
        "Any", "AnyHashable", "Void", "Content", "Configuration", "Body", "Element", "Bound", "Wrapped", "Key", "Value",
        "Index", "Namespace", "KeyPath", "Alignment.ID", "AnimatableData", "Publishers",
    ]

    private static let all = topics.flatMap(\.builtIns)
    private static let types = Set(Set(all.map(\.owner)).flatMap(\.enclosingOwners)).subtracting([""])

    private static let aliases: [String: String] = {
        let groups: KeyValuePairs<String, [String]> = [
            "": ["Swift", "SwiftUI", "Foundation", "Caustic", "Darwin", "Glibc", "CoreGraphics"],
            "Int": ["Int64", "BinaryInteger", "FixedWidthInteger"],
            "Double": [
                "CGFloat", "Float", "Float32", "Float64", "TimeInterval", "DispatchTime", "BinaryFloatingPoint",
                "FloatingPoint",
            ],
            "String": ["Character", "Substring", "StringProtocol"],
            "Array": ["ArraySlice"], "Range": ["ClosedRange", "CountableRange"],
            "Sequence": ["Collection", "RandomAccessCollection", "BidirectionalCollection"],
            "Shape": ["InsettableShape"], "Gradient": ["AnyGradient"], "BlendMode": ["GraphicsContext.BlendMode"],
            "UIColor": ["NSColor"], "Comparable": ["Comparable"], "Equatable": ["Equatable", "Hashable"],
            "Numeric": ["Numeric"],
        ]
        return Dictionary(groups.flatMap { name, others in others.map { ($0, name) } }) { first, _ in first }
    }()

    /// Nil if the library has no such type.
    static func canonicalName(of name: String) -> String? { aliases[name] ?? (types.contains(name) ? name : nil) }

    /// The kind of value that a type's initialiser gives, as `View` for `HStack`.
    static func kind(of type: String) -> String {
        let result = initializers[type]?.first?.result ?? (type == "Material" ? "ShapeStyle" : type)
        return protocols.contains(result) || result == "Layout" || result == "Gesture" ? result : type
    }

    /// Where a type's static members are looked for. A colour is a style, and the commonest style is a colour.
    static func staticOwners(of type: String) -> [String] {
        switch type {
        case "Color": ["Color", "ShapeStyle"]
        case "ShapeStyle": ["ShapeStyle", "Color", "Material"]
        case "Int", "Double": [type, "Numeric"]
        case _ where SizedInteger.Format.byName[type] != nil: [type, "Int", "Numeric"]
        default: kind(of: type) == type ? [type] : [type, kind(of: type)]
        }
    }
}
