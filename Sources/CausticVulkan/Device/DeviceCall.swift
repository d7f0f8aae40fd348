import CVulkan

/// A kind of call to an open device that can fail.
package enum DeviceCall: Sendable {
    /// It is asked before each call, and may have that fail in place of being made. Tests count calls with it too.
    package typealias Interceptor = @Sendable (DeviceCall) -> Failure?

    package enum Failure: CaseIterable, Sendable {
        case deviceLost, outOfMemory

        var result: VkResult { self == .deviceLost ? VK_ERROR_DEVICE_LOST : VK_ERROR_OUT_OF_DEVICE_MEMORY }
    }

    /// Of any object but memory.
    case create
    case allocate
    case submit
    case wait
    case other
}
