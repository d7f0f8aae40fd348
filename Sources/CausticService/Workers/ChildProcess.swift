import CLinux

/// This program, run again, with a socket for its standard input. Whatever it prints goes to the log.
final class ChildProcess {
    let id: pid_t
    let socket: Descriptor
    private var status: Int32?

    var residentBytes: Int {
        let fields = (try? Descriptor(path: "/proc/\(id)/statm").read(upTo: 200))?.split(separator: UInt8(ascii: " "))
        return (fields?.dropFirst().first.flatMap { Int(String(decoding: $0, as: UTF8.self)) } ?? 0)
            * Int(getpagesize())
    }

    init(arguments: [String], environment: [String: String]) throws {
        let (own, childs) = try Self.socketPair()
        let (printed, printer) = try Self.socketPair()
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        posix_spawn_file_actions_adddup2(&actions, childs.number, STDIN_FILENO)
        for stream in [STDOUT_FILENO, STDERR_FILENO] {
            posix_spawn_file_actions_adddup2(&actions, printer.number, stream)
        }
        posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1)

        let (argv, variables) = (arguments.map { strdup($0) }, environment.map { strdup("\($0)=\($1)") })
        defer { for string in argv + variables { free(string) } }
        var id = pid_t()
        // Not the program's path, where an upgrade may have put another version.
        let error = posix_spawn(&id, "/proc/self/exe", &actions, nil, argv + [nil], variables + [nil])
        extendLifetime((childs, printer))
        guard error == 0 else { throw CausticError.system("cannot start a worker", code: error) }
        (self.id, socket) = (id, own)

        onNewThread { [id] in
            while let bytes = try? printed.read(upTo: 4096), !bytes.isEmpty {
                Log.warning(
                    "worker printed",
                    ["worker": JSON(Int(id)), "text": .string(String(decoding: bytes, as: UTF8.self))])
            }
        }
    }

    deinit { _ = end() }

    /// Kills it, unless it has ended, and says how it did.
    func end() -> String {
        if status == nil {
            var code: Int32 = 0
            kill(id, SIGKILL)
            while waitpid(id, &code, 0) < 0, errno == EINTR {}
            status = code
        }
        let code = status ?? 0
        return code & 0x7f == 0 ? "exit status \(code >> 8)" : "signal \(code & 0x7f)"
    }

    private static func socketPair() throws -> (Descriptor, Descriptor) {
        var ends: [Int32] = [-1, -1]
        socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends)
        return (
            try Descriptor(ends[0], from: "cannot start a worker"),
            try Descriptor(ends[1], from: "cannot start a worker")
        )
    }
}
