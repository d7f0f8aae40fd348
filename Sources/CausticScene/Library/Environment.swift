import CausticViews

extension Library {
    @Bindings static var environment: [BuiltIn] {
        modifier("environment(_:_:)") { (view, key: MemberPath, value: Value, interpreter: Interpreter) in
            try view.changingEnvironment(key, interpreter) { $0 = value }
        }
        modifier("transformEnvironment(_:transform:)") {
            (view, key: MemberPath, transform: Callback, interpreter: Interpreter) in
            try view.changingEnvironment(key, interpreter) { try transform.update(&$0) }
        }
        modifier("colorScheme(_:)") { (view, scheme: ColorScheme) in view.colorScheme(scheme) }
        modifier("preferredColorScheme(_:)") { (view, scheme: ColorScheme?) in view.preferredColorScheme(scheme) }
        fields([
            "displayScale": \EnvironmentValues.displayScale, "lineSpacing": \.lineSpacing,
            "minimumScaleFactor": \.minimumScaleFactor,
        ])
        properties(["pixelLength": \EnvironmentValues.pixelLength])
        fields(["colorScheme": \EnvironmentValues.colorScheme])
        fields(["layoutDirection": \EnvironmentValues.layoutDirection])
        fields(["font": \EnvironmentValues.font])
        fields(["lineLimit": \EnvironmentValues.lineLimit])
        fields(["truncationMode": \EnvironmentValues.truncationMode])
        fields(["multilineTextAlignment": \EnvironmentValues.multilineTextAlignment])
        fields(["textCase": \EnvironmentValues.textCase])
        fields(["imageScale": \EnvironmentValues.imageScale])
        fields(["locale": \EnvironmentValues.locale])
        fields(["timeZone": \EnvironmentValues.timeZone])
        fields(["calendar": \EnvironmentValues.calendar])
        fields(["date": \EnvironmentValues.date])
        properties(["random": \EnvironmentValues.random])
        cases(of: ColorScheme.self)
        cases(of: LayoutDirection.self)
    }

    @Bindings static var inertMembers: [BuiltIn] {
        inert(
            on: "View", "accessibilityAction", "accessibilityAddTraits", "accessibilityElement", "accessibilityHeading",
            "accessibilityHidden", "accessibilityHint",
            "accessibilityIdentifier", "accessibilityIgnoresInvertColors", "accessibilityLabel",
            "accessibilityRemoveTraits", "accessibilityRepresentation",
            "accessibilitySortPriority", "accessibilityValue", "help", "allowsHitTesting", "contentShape", "disabled",
            "gesture", "highPriorityGesture",
            "simultaneousGesture", "onHover", "onLongPressGesture", "onTapGesture", "edgesIgnoringSafeArea",
            "ignoresSafeArea")
        inert(on: "Gesture", "onChanged", "onEnded", "simultaneously", "sequenced", "exclusively")
        ["Tap", "SpatialTap", "LongPress", "Drag", "Magnify", "Magnification", "Rotate", "Rotation"].map { name in
            var initializer = function("\(name)Gesture()") { SceneGesture() }
            initializer.ignoresArguments = true
            return initializer
        }
    }
}

private struct SceneGesture: Native {
    static let sceneName = "Gesture"
}

extension View {
    fileprivate func changingEnvironment(
        _ key: MemberPath, _ interpreter: Interpreter, _ change: @escaping (inout Value) throws -> Void
    ) throws -> some View {
        transformEnvironment(\.self) { environment in
            let root = Variable("environment", .native(environment), isMutable: true)
            let changed = interpreter.attempt(at: key.offset) {
                try interpreter.modify(Place(root: root, steps: key.path.map(Place.Step.member)), change)
                return try interpreter.require(root.value, as: EnvironmentValues.self)
            }
            environment = changed ?? environment
        }
    }
}
