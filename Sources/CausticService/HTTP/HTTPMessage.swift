import CausticSupport

struct HTTPRequest {
    let method: String
    /// As it was sent: the path and the query, still encoded.
    let target: String
    /// By their names in lower case. Repeated ones are joined by commas.
    let headers: [String: String]
    /// Whether the client has hung up.
    var isAbandoned: () -> Bool = { false }

    var path: Substring { target.prefix { $0 != "?" } }
    var mediaType: String? {
        headers["content-type"].map { $0.prefix { $0 != ";" }.trimmingCharacters(in: .whitespaces).lowercased() }
    }
    var declaredLength: Int? { headers["content-length"].map { Int($0) ?? .max } }

    /// libmicrohttpd does not check this, and a proxy in front might see the body end elsewhere.
    var hasPlainLength: Bool {
        let (coding, length) = (headers["transfer-encoding"], headers["content-length"])
        return !headers.keys.contains { $0.contains(where: \.isWhitespace) }
            && (coding == nil
                ? length?.allSatisfy { $0.isNumber || $0 == " " } ?? true
                : coding?.lowercased() == "chunked" && length == nil)
    }

    var query: [(key: String, value: String)] {
        get throws {
            try target.dropFirst(path.count + 1).split(separator: "&").map { pair in
                let sides = try pair.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map {
                    try $0.replacing("+", with: " ").percentDecoded()
                }
                return (sides[0], sides.count == 2 ? sides[1] : "")
            }
        }
    }
}

struct HTTPResponse {
    enum Body {
        case bytes([UInt8])
        case file(any Content, part: Range<Int>)
    }

    var status = 200
    var headers: [String: String] = [:]
    var body = Body.bytes([])

    var length: Int {
        switch body {
        case .bytes(let bytes): bytes.count
        case .file(_, let part): part.count
        }
    }

    func adding(_ more: [String: String]) -> HTTPResponse {
        HTTPResponse(status: status, headers: headers.merging(more) { $1 }, body: body)
    }
}

extension HTTPResponse {
    init(_ text: String, as type: String, status: Int = 200) {
        self.init(status: status, headers: ["Content-Type": type], body: .bytes(Array(text.utf8)))
    }

    init(_ json: JSON, status: Int = 200) throws {
        self.init(try json.formatted() + "\n", as: "application/json", status: status)
    }

    init(_ file: LocalFile, as type: String) throws {
        try self.init(try Descriptor(path: file.path), as: type)
    }

    init(_ content: any Content, as type: String) throws {
        self.init(headers: ["Content-Type": type], body: .file(content, part: try 0..<content.size))
    }

    /// The part of a file that a `Range` asks for, as Safari does of every video. RFC 9110 lets a server send the whole
    /// instead, which is what several ranges get.
    func narrowed(for request: HTTPRequest) throws -> HTTPResponse {
        guard request.method == "GET", status == 200, case .file(let file, let whole) = body else { return self }
        var response = adding(["Accept-Ranges": "bytes"])
        guard let asked = request.headers["range"], asked.hasPrefix("bytes="),
            request.headers["if-range"].map({ $0 == headers["ETag"] }) ?? true,
            case let ends = asked.dropFirst(6).split(separator: "-", omittingEmptySubsequences: false), ends.count == 2,
            ends.allSatisfy({ $0.isEmpty || Int($0) != nil }),
            let first = Int(ends[0]) ?? Int(ends[1]).map({ max(whole.count - $0, 0) })
        else { return response }
        let last = min(ends[0].isEmpty ? .max : Int(ends[1]) ?? .max, whole.count - 1)
        guard first <= last else {
            throw Problem(
                416, "the file has \(whole.count) bytes", headers: ["Content-Range": "bytes */\(whole.count)"])
        }
        (response.status, response.body) = (206, .file(file, part: first..<last + 1))
        return response.adding(["Content-Range": "bytes \(first)-\(last)/\(whole.count)"])
    }
}

extension Problem {
    var response: HTTPResponse {
        let fields: [String: JSON] = [
            "type": .string("about:blank"), "title": .string(HTTPServer.reason(for: status)), "status": JSON(status),
            "detail": .string(detail),
        ]
        let text = (try? JSON.object(fields).formatted()) ?? "{}"
        return HTTPResponse(text + "\n", as: "application/problem+json", status: status).adding(headers)
    }
}

/// One request's way to its answer. The server calls it from one thread, which it may block.
protocol HTTPExchange: AnyObject {
    /// Whether the answer is settled, whatever more of the body comes.
    var isRefused: Bool { get }

    func receive(_ bytes: [UInt8])
    func response() -> HTTPResponse
    /// After the answer has gone, or the client.
    func end()
}

extension StringProtocol {
    func percentDecoded() throws -> String {
        guard let text = removingPercentEncoding else {
            throw Problem(400, "'\(prefix(60))' is not percent-encoded UTF-8")
        }
        return text
    }
}
