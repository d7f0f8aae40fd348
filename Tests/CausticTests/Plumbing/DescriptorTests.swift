import Caustic
import Testing

struct DescriptorTests {
    @Test func failedCallsAreNamed() throws {
        let (socket, _) = try Descriptor.socketPair()
        #expect(try failure { try socket.seek(to: 0) }.message == "cannot seek: Illegal seek")
        let file = try Descriptor.scratch()
        #expect(try failure { try file.finishSending() }.message.contains("non-socket"))
        #expect(try failure { try file.setSocketOption(SO_SNDBUF, to: Int32(1)) }.message.contains("non-socket"))
    }

    /// Whichever call first lacks a descriptor, in the parent or in the child, that is the cause that is given.
    @Test func runningOutOfDescriptorsIsNamed() throws {
        let folder = try TemporaryFolder()
        try folder.writeCounter(to: "in.mp4", frames: 2)
        var failures = 0
        for limit in 5...16 {
            let result = try shell("ulimit -n \(limit); caustic apply in.mp4 -o out.png", in: folder)
            guard result.status == 1 else { continue }
            failures += 1
            #expect(result.errors.contains("Too many open files"), "\(limit): \(result.errors)")
        }
        #expect(failures > 0)
    }
}
