import CLinux
import Glibc

/// Another program, started with no shell. It dies with its owner, at a deadline, and with this process however that
/// ends. A signal from the terminal does not reach it.
package final class ChildProcess {
    package struct Ending: CustomStringConvertible {
        fileprivate let status: Int32

        package var isSuccess: Bool { status == 0 }
        package var description: String {
            status & 0x7f == 0 ? "exit status \(status >> 8)" : "signal \(status & 0x7f)"
        }
    }

    package let id: pid_t
    private let watch: Future<Void>
    private var ending: Ending?

    /// - Parameters:
    ///   - program: A path, or a name to look for in `$PATH`.
    ///   - arguments: From its own name on.
    ///   - environment: By default, that of this process.
    ///   - input: Its standard input.
    ///   - output: Its standard output, which otherwise counts as printed.
    ///   - more: Its descriptors from 3 on. It has no others.
    ///   - deadline: When it is killed.
    ///   - printed: Hears its standard error, on another thread.
    package init(
        _ program: String, arguments: [String], environment: [String: String]? = nil, input: Descriptor,
        output: Descriptor? = nil, more: [Descriptor] = [], deadline: Deadline = .never,
        printed: @escaping @Sendable ([UInt8]) -> Void
    ) throws {
        let (messages, printer) = try Descriptor.socketPair()
        let descriptors = Handover([input, output ?? printer, printer] + more)
        let started = Monitor<Result<pid_t, any Error>?>(nil)
        // Linux ties a child to the thread that started it, so that thread stays for as long as the child.
        watch = try Future.started {
            let outcome = Result {
                try Self.spawn(program, arguments, environment, descriptors.take())
            }
            started.change { $0 = outcome }
            Self.watch(try outcome.get(), printing: messages, to: printed, until: deadline)
        }
        id = try started.wait { $0 }.get()
    }

    deinit { _ = end() }

    /// Waits until it has ended, and all that it printed has been heard.
    package func wait() -> Ending {
        if let ending { return ending }
        try? watch.value()
        var status: Int32 = -1
        while waitpid(id, &status, 0) < 0, errno == EINTR {}
        ending = Ending(status: status)
        return Ending(status: status)
    }

    /// Kills it, unless it has ended.
    package func end() -> Ending {
        if ending == nil { kill(-id, SIGKILL) }
        return wait()
    }

    private static func spawn(
        _ program: String, _ arguments: [String], _ environment: [String: String]?, _ descriptors: [Descriptor]
    ) throws -> pid_t {
        let (argv, variables) = (arguments.map { strdup($0) }, (environment ?? [:]).map { strdup("\($0)=\($1)") })
        defer { for string in argv + variables { free(string) } }
        let id = spawn_bound_child(
            program, argv + [nil], environment == nil ? nil : variables + [nil], descriptors.map(\.number),
            Int32(descriptors.count))
        extendLifetime(descriptors)
        guard id > 0 else { throw CausticError.system("cannot start \(arguments[0])", code: -id) }
        return id
    }

    /// It leaves the child to be reaped, so that the id cannot pass to another process while anyone may use it.
    private static func watch(
        _ id: pid_t, printing messages: Descriptor, to printed: ([UInt8]) -> Void, until deadline: Deadline
    ) {
        while deadline.secondsLeft != 0 {
            let isReady = try? messages.wait(for: POLLIN, seconds: deadline.secondsLeft.map { $0 + 0.001 })
            guard let isReady else { break }
            guard isReady else { continue }
            guard let bytes = try? messages.read(upTo: 4096), !bytes.isEmpty else { break }
            printed(bytes)
        }
        if deadline.secondsLeft == 0 { kill(-id, SIGKILL) }
        var details = siginfo_t()
        while waitid(P_PID, id_t(id), &details, WEXITED | WNOWAIT) < 0, errno == EINTR {}
    }
}
