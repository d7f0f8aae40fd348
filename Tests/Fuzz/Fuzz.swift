import Caustic

/// Usage: SUBJECT=NAME fuzz ARGUMENT...
///
/// Built as `Scripts/fuzz.sh` builds it, it takes libFuzzer's arguments. Otherwise it tries the files that they name.
@main
enum Fuzz {
    private static let subject = Subject(rawValue: ProcessInfo.processInfo.environment["SUBJECT"] ?? "")

    static func main() throws {
        guard let subject else {
            throw CausticError(.usage, "SUBJECT is \(Subject.allCases.map(\.rawValue).listed(with: "or"))")
        }
        #if FUZZING
            var (count, arguments) = (CommandLine.argc, CommandLine.unsafeArgv)
            _ = runDriver(&count, &arguments) { bytes, count in
                try? Fuzz.subject?.run(Array(UnsafeBufferPointer(start: bytes, count: count)))
                return 0
            }
            _ = subject
        #else
            for path in CommandLine.arguments.dropFirst() {
                let input = try Location.file(path).read(limit: 1 << 20)
                print(path, Result { try subject.run(input) })
            }
        #endif
    }
}

#if FUZZING
    @_silgen_name("LLVMFuzzerRunDriver")
    private func runDriver(
        _ count: UnsafeMutablePointer<Int32>,
        _ arguments: UnsafeMutablePointer<UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>>,
        _ body: @convention(c) (UnsafePointer<UInt8>?, Int) -> Int32
    ) -> Int32
#endif
