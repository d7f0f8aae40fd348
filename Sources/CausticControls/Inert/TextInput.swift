import CausticViews

// A picture has no keyboard. These let a view from an app compile, and change nothing.

// swift-format-ignore: AlwaysUseLowerCamelCase
@nonexhaustive public enum UIKeyboardType: Sendable {
    case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress,
        decimalPad
    case twitter, webSearch, asciiCapableNumberPad, alphabet
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@nonexhaustive public enum UITextContentType: Sendable {
    case name, namePrefix, givenName, middleName, familyName, nameSuffix, nickname, jobTitle, organizationName, location
    case fullStreetAddress, streetAddressLine1, streetAddressLine2, addressCity, addressState, addressCityAndState
    case countryName, postalCode, telephoneNumber, emailAddress, URL, creditCardNumber, birthdate, dateTime
    case username, password, newPassword, oneTimeCode
}

@nonexhaustive public enum UITextAutocapitalizationType: Sendable {
    case none, words, sentences, allCharacters
}

@nonexhaustive public enum TextInputAutocapitalization: Sendable {
    case never, words, sentences, characters
}

@nonexhaustive public enum SubmitLabel: Sendable {
    case done, go, send, join, route, search, `return`, next, `continue`
}

@nonexhaustive public enum SubmitTriggers: Sendable {
    case text, search
}

@nonexhaustive public enum TextSelectability: Sendable {
    case enabled, disabled
}

public struct KeyEquivalent: ExpressibleByStringLiteral, Hashable, Sendable {
    public static let `return` = Self(stringLiteral: "\r")
    public static let escape = Self(stringLiteral: "\u{1b}")
    public static let space = Self(stringLiteral: " ")
    public static let tab = Self(stringLiteral: "\t")
    public static let delete = Self(stringLiteral: "\u{8}")
    public static let upArrow = Self(stringLiteral: "↑")
    public static let downArrow = Self(stringLiteral: "↓")
    public static let leftArrow = Self(stringLiteral: "←")
    public static let rightArrow = Self(stringLiteral: "→")

    private let key: String

    public init(stringLiteral key: String) { self.key = key }
}

public struct EventModifiers: OptionSet, Sendable {
    public static let shift = Self(rawValue: 1)
    public static let control = Self(rawValue: 2)
    public static let option = Self(rawValue: 4)
    public static let command = Self(rawValue: 8)

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

public struct KeyboardShortcut: Sendable {
    public static let defaultAction = Self(.return, modifiers: [])
    public static let cancelAction = Self(.escape, modifiers: [])

    public init(_ key: KeyEquivalent, modifiers: EventModifiers = .command) {}
}

/// Nothing has the focus until the view's own code says so.
@propertyWrapper
public struct FocusState<Value: Hashable>: DynamicProperty {
    public typealias Binding = CausticViews.Binding<Value>

    private let state: State<Value>

    public var wrappedValue: Value {
        get { state.wrappedValue }
        nonmutating set { state.wrappedValue = newValue }
    }

    public var projectedValue: Binding { state.projectedValue }

    public init() where Value == Bool { state = State(wrappedValue: false) }
    public init<Field: Hashable>() where Value == Field? { state = State() }
}

extension View {
    public func keyboardType(_ type: UIKeyboardType) -> some View { self }
    public func textContentType(_ type: UITextContentType?) -> some View { self }
    public func autocapitalization(_ style: UITextAutocapitalizationType) -> some View { self }
    public func textInputAutocapitalization(_ style: TextInputAutocapitalization?) -> some View { self }
    public func autocorrectionDisabled(_ disable: Bool = true) -> some View { self }
    public func disableAutocorrection(_ disable: Bool?) -> some View { self }
    public func submitLabel(_ label: SubmitLabel) -> some View { self }
    public func submitScope(_ isBlocking: Bool = true) -> some View { self }
    public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View { self }
    public func textSelection(_ selectability: TextSelectability) -> some View { self }
    public func searchSuggestions(@ViewBuilder _ suggestions: () -> some View) -> some View { self }
    public func searchCompletion(_ completion: String) -> some View { self }

    /// Scopes show only while a search is typed.
    public func searchScopes<Scope: Hashable>(_ scope: Binding<Scope>, @ViewBuilder scopes: () -> some View)
        -> some View
    { self }

    public func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = .command) -> some View { self }
    public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View { self }
    public func searchFocused(_ condition: Binding<Bool>) -> some View { self }
    public func findDisabled(_ isDisabled: Bool = true) -> some View { self }
    public func focusable(_ isFocusable: Bool = true) -> some View { self }
    public func focusEffectDisabled(_ disabled: Bool = true) -> some View { self }
    public func focused(_ condition: Binding<Bool>) -> some View { self }
    public func focused<Field: Hashable>(_ binding: Binding<Field>, equals value: Field) -> some View { self }
    public func defaultFocus<Field: Hashable>(_ binding: Binding<Field>, _ value: Field) -> some View { self }
}
