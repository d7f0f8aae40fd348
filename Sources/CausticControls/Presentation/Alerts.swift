import CausticViews

extension View {
    public func alert(
        _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        let dialog = Dialog(title: title, message: AnyView(message()), actions: AnyView(actions()))
        return presenting(isPresented) { dialog.asAlert }
    }

    public func alert(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        alert(Text(title), isPresented: isPresented, actions: actions, message: message)
    }

    @_disfavoredOverload
    public func alert(
        _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        alert(Text(title), isPresented: isPresented, actions: actions, message: message)
    }

    public func alert<Subject>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Subject?,
        @ViewBuilder actions: (Subject) -> some View,
        @ViewBuilder message: (Subject) -> some View
    ) -> some View {
        alert(Text(title), isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
    }

    @_disfavoredOverload
    public func alert<Subject>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Subject?,
        @ViewBuilder actions: (Subject) -> some View,
        @ViewBuilder message: (Subject) -> some View
    ) -> some View {
        alert(Text(title), isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
    }

    public func alert<Subject>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Subject?,
        @ViewBuilder actions: (Subject) -> some View
    ) -> some View {
        alert(Text(title), isPresented: isPresented) { data.map(actions) }
    }

    @_disfavoredOverload
    public func alert<Subject>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Subject?,
        @ViewBuilder actions: (Subject) -> some View
    ) -> some View {
        alert(Text(title), isPresented: isPresented) { data.map(actions) }
    }

    public func confirmationDialog(
        _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        let dialog = Dialog(
            title: titleVisibility == .visible ? title : nil, message: AnyView(message()), actions: AnyView(actions()))
        return presenting(isPresented) { dialog.asActionSheet { isPresented.wrappedValue = false } }
    }

    public func confirmationDialog(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        confirmationDialog(
            Text(title), isPresented: isPresented, titleVisibility: titleVisibility, actions: actions, message: message)
    }

    @_disfavoredOverload
    public func confirmationDialog(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        confirmationDialog(
            Text(title), isPresented: isPresented, titleVisibility: titleVisibility, actions: actions, message: message)
    }

    public func confirmationDialog<Subject>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Subject?, @ViewBuilder actions: (Subject) -> some View,
        @ViewBuilder message: (Subject) -> some View
    ) -> some View {
        confirmationDialog(
            Text(title), isPresented: isPresented, titleVisibility: titleVisibility, actions: { data.map(actions) },
            message: { data.map(message) })
    }

    @_disfavoredOverload
    public func confirmationDialog<Subject>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Subject?, @ViewBuilder actions: (Subject) -> some View,
        @ViewBuilder message: (Subject) -> some View
    ) -> some View {
        confirmationDialog(
            Text(title), isPresented: isPresented, titleVisibility: titleVisibility, actions: { data.map(actions) },
            message: { data.map(message) })
    }

    public func confirmationDialog<Subject>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Subject?, @ViewBuilder actions: (Subject) -> some View
    ) -> some View {
        confirmationDialog(Text(title), isPresented: isPresented, titleVisibility: titleVisibility) {
            data.map(actions)
        }
    }

    @_disfavoredOverload
    public func confirmationDialog<Subject>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Subject?, @ViewBuilder actions: (Subject) -> some View
    ) -> some View {
        confirmationDialog(Text(title), isPresented: isPresented, titleVisibility: titleVisibility) {
            data.map(actions)
        }
    }

    public func alert<Subject>(
        _ title: Text, isPresented: Binding<Bool>, presenting data: Subject?,
        @ViewBuilder actions: (Subject) -> some View,
        @ViewBuilder message: (Subject) -> some View
    ) -> some View {
        alert(title, isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
    }

    public func alert(isPresented: Binding<Bool>, content: @escaping () -> Alert) -> some View {
        presenting(isPresented) { content().dialog.asAlert }
    }

    public func alert<Item: Identifiable>(item: Binding<Item?>, content: @escaping (Item) -> Alert) -> some View {
        presenting(Binding(isSet: item)) { item.wrappedValue.map(content)?.dialog.asAlert }
    }

    public func actionSheet<Item: Identifiable>(item: Binding<Item?>, content: @escaping (Item) -> ActionSheet)
        -> some View
    {
        presenting(Binding(isSet: item)) {
            item.wrappedValue.map(content)?.dialog.asActionSheet { item.wrappedValue = nil }
        }
    }

    public func actionSheet(isPresented: Binding<Bool>, content: @escaping () -> ActionSheet) -> some View {
        presenting(isPresented) { content().dialog.asActionSheet { isPresented.wrappedValue = false } }
    }
}

/// An alert as a value.
public struct Alert {
    public struct Button {
        fileprivate let view: CausticControls.Button<Text>

        public static func `default`(_ label: Text, action: (() -> Void)? = nil) -> Self { Self(label, nil, action) }
        public static func cancel(_ label: Text, action: (() -> Void)? = nil) -> Self { Self(label, .cancel, action) }
        public static func cancel(_ action: (() -> Void)? = nil) -> Self { cancel(Text("Cancel"), action: action) }

        public static func destructive(_ label: Text, action: (() -> Void)? = nil) -> Self {
            Self(label, .destructive, action)
        }

        private init(_ label: Text, _ role: ButtonRole?, _ action: (() -> Void)?) {
            view = CausticControls.Button(role: role, action: action ?? {}) { label }
        }
    }

    fileprivate let dialog: Dialog

    public init(title: Text, message: Text? = nil, dismissButton: Alert.Button? = nil) {
        dialog = Dialog(title: title, message: message, buttons: [dismissButton].compactMap(\.self))
    }

    public init(title: Text, message: Text? = nil, primaryButton: Alert.Button, secondaryButton: Alert.Button) {
        dialog = Dialog(title: title, message: message, buttons: [primaryButton, secondaryButton])
    }
}

/// A confirmation dialog as a value.
public struct ActionSheet {
    public typealias Button = Alert.Button

    fileprivate let dialog: Dialog

    public init(title: Text, message: Text? = nil, buttons: [Alert.Button] = [.cancel()]) {
        dialog = Dialog(title: title, message: message, buttons: buttons)
    }
}

extension Dialog {
    fileprivate init(title: Text, message: Text?, buttons: [Alert.Button]) {
        let actions = ForEach(buttons.indices, id: \.self) { buttons[$0].view }
        self.init(title: title, message: AnyView(message), actions: AnyView(actions))
    }
}
