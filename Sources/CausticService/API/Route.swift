/// A method and a path, and how to answer them.
struct Route: Sendable {
    enum Access {
        case probe, token
        /// The playground's page, which then asks for the token itself.
        case page
        /// Where there is a signing key. Otherwise the token.
        case signature

        var isOpen: Bool { self == .probe || self == .page }
    }

    enum Body {
        case none
        /// JSON, or a form with it in one part and files in the others.
        case document
        case file
    }

    let method: String
    /// A segment in braces stands for any.
    let path: String
    let access: Access
    let body: Body
    let answer: @Sendable (Call) throws -> HTTPResponse

    init(
        _ method: String, _ path: String, access: Access = .token, taking body: Body = .none,
        answer: @escaping @Sendable (Call) throws -> HTTPResponse
    ) {
        (self.method, self.path, self.access, self.body, self.answer) = (method, path, access, body, answer)
    }

    /// What stands in the place of the braces, which is empty if there are none. Nil if the path is another.
    func argument(in asked: Substring) -> Substring? {
        let (own, others) = (
            path.utf8.split(separator: UInt8(ascii: "/")), asked.utf8.split(separator: UInt8(ascii: "/"))
        )
        guard own.count == others.count else { return nil }
        var argument: Substring = ""
        for (segment, other) in zip(own, others) where !segment.elementsEqual(other) {
            guard segment.first == UInt8(ascii: "{") else { return nil }
            argument = Substring(other)
        }
        return argument
    }
}

/// A request that has arrived whole.
struct Call {
    let request: HTTPRequest
    /// The part of the path that varies, decoded.
    let argument: String
    let upload: Upload
}
