import CVulkan
import CausticSupport

let loaderLibrary = Result {
    try LateLibrary(VulkanLoader(), opening: open_VulkanLoader, from: "libvulkan1, version 1.1 or later")
}

/// Every call goes through this. All of them need a `VulkanInstance`, which is not made without the library.
let loader = (try? loaderLibrary.get().functions) ?? VulkanLoader()

/// Turns a failed call into a thrown error.
func check(_ result: VkResult, _ action: @autoclosure () -> String) throws {
    guard result.rawValue < 0 else { return }
    let cause =
        switch result {
        case VK_ERROR_OUT_OF_HOST_MEMORY: "out of memory"
        case VK_ERROR_OUT_OF_DEVICE_MEMORY: "the device is out of memory"
        case VK_ERROR_DEVICE_LOST: "the device was lost, as happens when a shader runs too long"
        case VK_ERROR_INCOMPATIBLE_DRIVER: "no driver is installed (on Debian: mesa-vulkan-drivers)"
        case VK_ERROR_INITIALIZATION_FAILED: "the driver did not start"
        case VK_ERROR_LAYER_NOT_PRESENT: "a layer is not installed"
        case VK_ERROR_EXTENSION_NOT_PRESENT, VK_ERROR_FEATURE_NOT_PRESENT: "the driver lacks a feature"
        case VK_ERROR_TOO_MANY_OBJECTS: "too many objects"
        default: "error \(result.rawValue)"
        }
    throw CausticError.device("Vulkan cannot \(action()): \(cause)")
}

/// The elements of a list that Vulkan returns in two calls: first its length, then its contents.
func enumerate<Element>(
    _ action: String, _ call: (UnsafeMutablePointer<UInt32>, UnsafeMutablePointer<Element>?) -> VkResult
) throws -> [Element] {
    var count: UInt32 = 0
    try check(call(&count, nil), action)
    return try Array(unsafeUninitializedCapacity: Int(count)) { buffer, initialized in
        try check(call(&count, buffer.baseAddress), action)
        initialized = Int(count)
    }
}

/// Holds the plain C structures and strings that other Vulkan structures point to, until a call has read them.
final class Arena {
    private var allocations: [UnsafeMutableRawPointer] = []

    static func with<Result>(_ body: (Arena) throws -> Result) rethrows -> Result {
        try withExtendedLifetime(Arena(), body)
    }

    deinit {
        for allocation in allocations { allocation.deallocate() }
    }

    func pointer<Value>(to value: Value) -> UnsafePointer<Value> { array([value]) }

    func array<Value>(_ values: [Value]) -> UnsafePointer<Value> {
        let start = UnsafeMutablePointer<Value>.allocate(capacity: max(values.count, 1))
        start.initialize(from: values, count: values.count)
        allocations.append(start)
        return UnsafePointer(start)
    }

    func string(_ text: String) -> UnsafePointer<CChar> { array(Array(text.utf8CString)) }

    func strings(_ texts: [String]) -> UnsafePointer<UnsafePointer<CChar>?> { array(texts.map(string)) }
}

extension String {
    /// Text in one of C's fixed arrays, which Swift imports as a tuple.
    init(characters: some BitwiseCopyable) {
        self = withUnsafeBytes(of: characters) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
    }
}

/// Vulkan takes sets of flags as plain numbers.
func flags<Flag: RawRepresentable<UInt32>>(_ bits: Flag...) -> UInt32 { bits.reduce(0) { $0 | $1.rawValue } }

extension UInt32 {
    func has<Flag: RawRepresentable<UInt32>>(_ flag: Flag) -> Bool { self & flag.rawValue != 0 }
}
