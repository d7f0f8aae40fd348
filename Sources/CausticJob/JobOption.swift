import Caustic

/// An option that the command line and the job document share: its help, its schema and its meaning.
package struct JobOption: Sendable {
    /// What it is about, which decides where it is offered.
    package enum Topic: Sendable {
        case output, size, input, clip, time
    }

    package let name: String
    /// What the help calls its value. Nil for a flag.
    package let placeholder: String?
    package let help: String
    package let topic: Topic
    /// Of its value, for the OpenAPI document.
    package let schema: [String: JSON]
    /// What a format needs for the option to have an effect.
    var feature: Codec.Features?
    /// It completes "must be".
    private let expectation: String
    /// False if the value is not what is expected.
    private let store: @Sendable (inout Job, JSON) throws -> Bool
    /// A command line's text, as a document would have it.
    private let fromText: @Sendable (String) -> JSON

    init<Value>(
        _ name: String, _ placeholder: String?, about topic: Topic, needs feature: Codec.Features? = nil,
        _ help: String,
        _ type: OptionType<Value>, store: @escaping @Sendable (inout Job, Value) -> Void
    ) {
        self.name = name
        self.placeholder = placeholder
        self.topic = topic
        self.feature = feature
        self.help = help
        schema = type.schema
        expectation = type.expectation
        fromText = type.fromText
        self.store = { job, json in
            guard let value = try type.read(json) else { return false }
            store(&job, value)
            job.givenOptions.insert(name)
            return true
        }
    }

    /// From the command line. A flag's text is empty.
    package func apply(_ text: String, to job: inout Job) throws {
        guard try store(&job, fromText(text)) else {
            throw CausticError(.usage, "--\(name) takes \(expectation), not '\(text)'")
        }
    }

    /// Does nothing if the object lacks the key.
    func apply(from object: DocumentObject, to job: inout Job) throws {
        _ = try object.value(name, expecting: expectation) { try store(&job, $0) ? true : nil }
    }
}

/// A kind of value that options take.
struct OptionType<Value>: Sendable {
    let expectation: String
    let schema: [String: JSON]
    var fromText: @Sendable (String) -> JSON = JSON.string
    /// Nil for a value that is not what is expected.
    let read: @Sendable (JSON) throws -> Value?
}
