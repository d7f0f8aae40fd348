import Caustic
import Dispatch
import Glibc

/// The ways in which the program ends. None leaves a temporary file behind.
enum Termination {
    private static let signalSources = Locked<[any DispatchSourceSignal]>([])

    /// Skips the libraries' exit handlers, which take time and could race with a driver that is still busy.
    static func exit(_ status: Int32) -> Never {
        Console.setStatus("")
        OutputFile.abandonAll { _exit(status) }
    }

    static func cleanUpOnSignals() {
        // Past a file size limit, writing then fails like on a full disk.
        signal(SIGXFSZ, SIG_IGN)
        // A closed pipe is an error too, so that temporary files go. Ignored, SIGCHLD would hide how ffmpeg has ended.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGCHLD, SIG_DFL)
        for number in [SIGINT, SIGTERM, SIGHUP] {
            // A signal that the parent ignores, as nohup does, stays ignored.
            guard unsafeBitCast(signal(number, SIG_IGN), to: Int.self) != unsafeBitCast(SIG_IGN, to: Int.self) else {
                continue
            }
            let source = DispatchSource.makeSignalSource(signal: number, queue: DispatchQueue(label: "signals"))
            source.setEventHandler { die(of: number) }
            source.resume()
            signalSources.withLock { $0.append(source) }
        }
    }

    /// In place of dying of an interruption.
    static func onSignal(_ handler: @escaping @Sendable () -> Void) {
        signalSources.withLock { for source in $0 { source.setEventHandler(handler: handler) } }
    }

    /// Ends the program at the deadline even inside a codec, a compiler or a driver, which cannot be interrupted.
    static func enforce(_ deadline: Deadline) {
        guard let seconds = deadline.secondsLeft else { return }
        // Work that notices the deadline by itself gives a better message, so it gets a moment to do so.
        DispatchQueue(label: "deadline").asyncAfter(deadline: .now() + seconds + 0.1) {
            Console.report(deadline.error)
            exit(1)
        }
    }

    /// Shells stop a script only if its command dies of the signal.
    private static func die(of number: Int32) -> Never {
        Console.setStatus("")
        OutputFile.abandonAll {
            signal(number, SIG_DFL)
            var mask = sigset_t()
            sigemptyset(&mask)
            pthread_sigmask(SIG_SETMASK, &mask, nil)
            raise(number)
            _exit(128 + number)
        }
    }
}
