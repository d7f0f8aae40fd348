import CCurl
import CausticSupport

/// One handle of libcurl, which keeps its connection from one request to the next. It serves one thread at a time.
final class CurlHandle: @unchecked Sendable {
    struct Request {
        let method: String
        let url: String
        var headers: [String: String] = [:]
        /// It is read from its start.
        var body: Descriptor?
        var authorityFile: String?
        /// For connecting, and for any spell in which nothing moves.
        var patience: Int
    }

    struct Response {
        let status: Int
        /// Those that the store needs, by their names in lower case.
        let headers: [String: String]
        let body: [UInt8]
    }

    /// No answer came.
    struct Failure: Error {
        let cause: String
    }

    static let loaded = Result {
        let library = try LateLibrary(Curl(), opening: open_Curl, from: "libcurl4, version 7.88 or later")
        _ = library.functions.curl_global_init(Int(CURL_GLOBAL_SSL))
        return library
    }
    private static let largestResponse = 32 << 20

    private let library: Curl
    private let handle: UnsafeMutableRawPointer?
    private var sending: Descriptor?
    private var received: [UInt8] = []

    init() throws {
        library = try Self.loaded.get().functions
        handle = library.curl_easy_init()
    }

    deinit { library.curl_easy_cleanup(handle) }

    func perform(_ request: Request) throws -> Response {
        let headers = request.headers.reduce(nil) { library.curl_slist_append($0, "\($1.key): \($1.value)") }
        defer {
            library.curl_easy_reset(handle)
            library.curl_slist_free_all(headers)
            (sending, received) = (nil, [])
        }
        try check(set_curl_pointer(library, handle, CURLOPT_HTTPHEADER, headers))
        try configure(for: request)
        try attachBodies(sending: request.body)
        try check(library.curl_easy_perform(handle))
        let fields = ["content-range", "etag"].compactMap { name in header(name).map { (name, $0) } }
        return Response(
            status: curl_response_status(library, handle), headers: Dictionary(fields) { $1 }, body: received)
    }

    private func configure(for request: Request) throws {
        let texts = [
            (CURLOPT_URL, request.url), (CURLOPT_CUSTOMREQUEST, request.method),
            (CURLOPT_CAINFO, request.authorityFile),
        ]
        for case (let option, let text?) in texts { try check(set_curl_pointer(library, handle, option, text)) }
        let numbers = [
            (CURLOPT_NOSIGNAL, 1), (CURLOPT_PATH_AS_IS, 1), (CURLOPT_CONNECTTIMEOUT, min(request.patience, 5)),
            (CURLOPT_LOW_SPEED_LIMIT, 1), (CURLOPT_LOW_SPEED_TIME, request.patience), (CURLOPT_BUFFERSIZE, 256 << 10),
        ]
        for (option, number) in numbers { try check(set_curl_number(library, handle, option, number)) }
    }

    private func attachBodies(sending body: Descriptor?) throws {
        for option in [CURLOPT_WRITEDATA, CURLOPT_READDATA, CURLOPT_SEEKDATA] {
            try check(set_curl_pointer(library, handle, option, Unmanaged.passUnretained(self).toOpaque()))
        }
        try check(
            set_curl_callback(library, handle, CURLOPT_WRITEFUNCTION) { bytes, _, count, context in
                guard let handle: CurlHandle = context?.object(), handle.received.count < CurlHandle.largestResponse
                else { return 0 }
                handle.received += UnsafeRawBufferPointer(start: bytes, count: count)
                return count
            })
        // libcurl sends a request again if a kept connection turns out to be closed, and rewinds its body first.
        try check(
            set_curl_seek_callback(library, handle) { context, offset, _ in
                let handle: CurlHandle? = context?.object()
                do {
                    try handle?.sending?.seek(to: offset)
                    return CURL_SEEKFUNC_OK
                } catch {
                    return CURL_SEEKFUNC_FAIL
                }
            })
        guard let body else { return }
        try body.seek(to: 0)
        sending = body
        try check(set_curl_number(library, handle, CURLOPT_UPLOAD, 1))
        try check(set_curl_number(library, handle, CURLOPT_INFILESIZE_LARGE, body.size))
        try check(
            set_curl_callback(library, handle, CURLOPT_READFUNCTION) { bytes, _, count, context in
                let handle: CurlHandle? = context?.object()
                return (try? handle?.sending?.fill(.init(start: bytes, count: count))) ?? Int(CURL_READFUNC_ABORT)
            })
    }

    private func header(_ name: String) -> String? {
        var found: UnsafeMutablePointer<curl_header>?
        _ = library.curl_easy_header(handle, name, 0, UInt32(CURLH_HEADER), -1, &found)
        return found.map { String(cString: $0.pointee.value) }
    }

    private func check(_ code: CURLcode) throws {
        guard code != CURLE_OK else { return }
        throw Failure(cause: library.curl_easy_strerror(code).map { String(cString: $0) } ?? "error \(code.rawValue)")
    }
}
