import Caustic
import CausticVulkan
import Testing

/// The machine's Vulkan device under the validation layer, treated as one kind of device or another.
enum TestDevice: CaseIterable {
    case software
    /// Fragment shaders, one queue, and no imported memory.
    case integrated
    /// Compute shaders, a transfer queue, and imported memory.
    case discrete

    private static let messages = Locked<[String]>([])
    private static let best = Result {
        let instance = try VulkanInstance { message in messages.withLock { $0.append(message) } }
        return try #require(try instance.devices().byPreference.first)
    }

    static func open(
        as kind: TestDevice, interceptor: DeviceCall.Interceptor? = nil, change: (inout DeviceTraits) -> Void = { _ in }
    ) throws -> VulkanBackend {
        var traits = DeviceTraits(of: try best.get())
        traits.method = kind == .discrete ? .compute : .fragment
        traits.isHardware = kind != .software
        traits.usesTransferQueue = kind == .discrete
        traits.importsHostMemory = traits.importsHostMemory && kind != .integrated
        change(&traits)
        return try VulkanBackend(
            device: best.get(), traits: traits, compiler: .uncached, pipelineCache: DiskCache(folder: nil),
            interceptor: interceptor)
    }

    static func expectNoComplaints(sourceLocation: SourceLocation = #_sourceLocation) {
        #expect(messages.withLock { exchange(&$0, with: []) } == [], sourceLocation: sourceLocation)
    }
}

/// Counts the calls to a device, and can make some of them fail.
final class CallLog: Sendable {
    private let calls = Locked<[DeviceCall]>([])
    private let failure: @Sendable (_ number: Int, DeviceCall) -> DeviceCall.Failure?

    init(failing failure: @escaping @Sendable (_ number: Int, DeviceCall) -> DeviceCall.Failure? = { _, _ in nil }) {
        self.failure = failure
    }

    var interceptor: DeviceCall.Interceptor {
        { [self] call in
            let number = calls.withLock { calls in
                calls.append(call)
                return calls.count - 1
            }
            return failure(number, call)
        }
    }

    /// Those that `work` makes.
    func calls(in work: () throws -> Void) rethrows -> [DeviceCall] {
        let before = calls.withLock { $0.count }
        try work()
        return calls.withLock { Array($0[before...]) }
    }
}

extension [DeviceCall] {
    func count(of kind: DeviceCall) -> Int { count { $0 == kind } }
}

extension BackendPolicy {
    init(only backend: any Backend) { self.init(isAutomatic: false) { _ in [backend] } }
}
