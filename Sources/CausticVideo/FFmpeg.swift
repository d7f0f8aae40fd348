import CausticSupport
import Glibc

/// One run of ffmpeg or ffprobe. It is told no path: its files are descriptors, so a name can never be taken for an
/// option or a protocol.
final class FFmpeg {
    enum Tool: String {
        case ffmpeg, ffprobe
    }

    /// Its standard input and output.
    static let (input, output) = ("pipe:0", "pipe:1")
    private static let longestMessages = 4096
    /// As versions before 6.1 and after word them.
    private static let decodingErrors = [
        "Error while decoding", "Error submitting packet to decoder", "Decoding error",
    ]

    private let tool: Tool
    private let process: ChildProcess
    private let socket: Descriptor
    private let deadline: Deadline
    /// The start and the end of its messages.
    private let printed = Locked<(first: [UInt8], last: [UInt8])>(([], []))
    private let firstDecodingError = Locked<String?>(nil)

    /// The first things that it complained of. Empty if there were none.
    var complaint: String { Self.lines(in: printed.withLock { $0.first }).prefix(2).joined(separator: "; ") }

    /// The first packet that it could not decode, of the streams that it uses. Those it only probes may complain too.
    var decodingError: String? { firstDecodingError.withLock { $0 } }

    init(_ arguments: [String], tool: Tool = .ffmpeg, files: [Descriptor], deadline: Deadline) throws {
        let (own, childs) = try Descriptor.socketPair()
        for end in [own, childs] { try end.setSocketOption(SO_SNDBUF, to: Int32(1 << 20)) }
        (self.tool, socket, self.deadline) = (tool, own, deadline)
        let common = [tool.rawValue, "-loglevel", "error"] + (tool == .ffmpeg ? ["-nostdin", "-y"] : [])
        do {
            process = try ChildProcess(
                tool.rawValue, arguments: common + arguments, input: childs, output: childs, more: files,
                deadline: deadline
            ) { [printed, firstDecodingError] bytes in
                let recent = printed.withLock { printed in
                    let recent = printed.last + bytes
                    printed.first += bytes.prefix(Self.longestMessages - printed.first.count)
                    printed.last = recent.suffix(Self.longestMessages)
                    return recent
                }
                firstDecodingError.withLock { error in
                    error = error ?? Self.lines(in: recent).first { Self.decodingErrors.contains(where: $0.contains) }
                }
            }
        } catch let error as CausticError where error == .system("cannot start \(tool)", code: ENOENT) {
            throw CausticError(.failure, "\(error); video needs the package ffmpeg")
        }
    }

    /// What the arguments call one of `files`.
    static func file(_ index: Int) -> String { "file:/proc/self/fd/\(3 + index)" }
    /// Seconds as ffmpeg reads them, which is never with an exponent.
    static func time(_ seconds: Double) -> String { "\(Int((min(max(seconds, -1e12), 1e12) * 1e6).rounded()))us" }
    static func pipe(_ index: Int) -> String { "pipe:\(3 + index)" }

    /// Whatever it writes for the input.
    func output(for input: [UInt8] = [], limit: Int) throws -> [UInt8] {
        try send(input)
        try socket.finishSending()
        let output = Result { try socket.readRest(limit: limit) }
        if case .failure(let error as CausticError) = output, error.kind == .size { throw error }
        try finish()
        return try output.get()
    }

    /// Hands over all that it writes, and throws if it then fails.
    func forEachPiece(_ body: ([UInt8]) throws -> Void) throws {
        try socket.forEachPiece(body)
        try finish()
    }

    func send(_ bytes: [UInt8]) throws { try bytes.withUnsafeBytes(send) }

    func send(_ bytes: UnsafeRawBufferPointer) throws {
        guard (try? socket.send(bytes)) == nil else { return }
        try finish()
        throw CausticError(.failure, "\(tool) ended before its work was done")
    }

    func forgetComplaints() { printed.withLock { $0.first = [] } }

    /// False at the end of its output.
    func receive(into memory: Memory) -> Bool {
        memory.withUnsafeElements(as: UInt8.self) { try? socket.fill(.init($0)) } == memory.count
    }

    /// Ends its input, waits for it, and throws if it failed.
    func finish() throws {
        try socket.finishSending()
        let ending = process.wait()
        try deadline.check()
        // It reports a failure to finish a file, and then exits as if all were well.
        let unfinished = Self.lines(in: printed.withLock { $0.last }).first {
            $0.hasPrefix("Error writing trailer") || $0.hasPrefix("Error closing file")
        }
        let cause = unfinished ?? complaint
        let isFull = CausticError.diskFullCodes.contains { cause.contains(String(cString: strerror($0))) }
        guard !ending.isSuccess || isFull || unfinished != nil else { return }
        throw CausticError(
            isFull ? .diskFull : .failure,
            "\(tool) \(tool == .ffprobe ? "cannot read this video" : "failed"): \(cause.isEmpty ? "\(ending)" : cause)")
    }

    private static func lines(in messages: [UInt8]) -> [String] {
        String(decoding: messages, as: UTF8.self).split(separator: "\n").map { line in
            // A line may start with the address of whatever wrote it, or with one of our descriptors.
            line.hasPrefix("[")
                ? line.drop { $0 != "]" }.dropFirst(2)
                : line.hasPrefix("file:") ? line.drop { $0 != " " }.dropFirst() : line
        }.filter { !$0.hasPrefix(" ") && !$0.isEmpty }.map { String($0).replacing(file(0), with: "the file") }
    }
}
