import CVulkan
import CausticShaders
import CausticSupport

/// A batch's room for passes: their descriptors, uniforms, status and timestamps.
final class PassSlots {
    /// What one pass, or one band of it, has been given.
    struct Slot {
        let descriptors: VkDescriptorSet?
        let uniforms: VkDescriptorBufferInfo
        let status: VkDescriptorBufferInfo
        fileprivate let firstQuery: UInt32
    }

    /// Hears how a pass went. There is no time where the device has no clock.
    typealias Completion = (_ seconds: Double?, LoopStatus) -> Void

    private static let capacity = 64
    private static let bufferSize = 128 << 10
    /// No device asks for more.
    private static let alignment = 256

    private let context: Context
    private let descriptorPool: Owned
    private let parameters: HostBuffer
    private let timestamps: Owned?
    private var usedBytes = 0
    private var taken: [(statusOffset: Int, completion: Completion)] = []

    var isFull: Bool {
        taken.count == Self.capacity || usedBytes + ShaderLimits.uniformSize + Self.alignment > Self.bufferSize
    }

    init(in context: Context) throws {
        self.context = context
        parameters = try HostBuffer(size: Self.bufferSize, for: .parameters, in: context)
        descriptorPool = try Self.makeDescriptorPool(in: context)
        timestamps = try context.traits.hasClock ? Self.makeQueryPool(in: context) : nil
    }

    func reset() throws {
        usedBytes = 0
        try context.call(.other, to: "reuse a descriptor pool") {
            loader.vkResetDescriptorPool(context.handle, descriptorPool.handle, 0)
        }
    }

    /// The caller must go on to `time` its commands.
    func take(layout: Owned, uniforms: [UInt8], completion: @escaping Completion) throws -> Slot {
        var descriptors: VkDescriptorSet?
        try Arena.with { arena in
            var info = VkDescriptorSetAllocateInfo(
                sType: VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, pNext: nil,
                descriptorPool: descriptorPool.handle, descriptorSetCount: 1,
                pSetLayouts: arena.pointer(to: layout.handle))
            try context.call(.other, to: "make a descriptor set") {
                loader.vkAllocateDescriptorSets(context.handle, &info, &descriptors)
            }
        }
        let slot = Slot(
            descriptors: descriptors, uniforms: uniforms.withUnsafeBytes(store),
            status: withUnsafeBytes(of: LoopStatus(), store), firstQuery: UInt32(2 * taken.count))
        taken.append((Int(slot.status.offset), completion))
        return slot
    }

    func time(_ slot: Slot, in commands: VkCommandBuffer?, _ record: () -> Void) {
        guard let pool = timestamps?.handle else { return record() }
        loader.vkCmdResetQueryPool(commands, pool, slot.firstQuery, 2)
        loader.vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, pool, slot.firstQuery)
        record()
        loader.vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, pool, slot.firstQuery + 1)
    }

    /// After the commands have run.
    func report() {
        let times = times()
        for (index, pass) in taken.enumerated() {
            pass.completion(
                times?[index], parameters.bytes.load(fromByteOffset: pass.statusOffset, as: LoopStatus.self))
        }
        taken.removeAll(keepingCapacity: true)
    }

    private func store(_ bytes: UnsafeRawBufferPointer) -> VkDescriptorBufferInfo {
        let offset = usedBytes
        let size = max(bytes.count, 1).dividedRoundingUp(by: Self.alignment) * Self.alignment
        UnsafeMutableRawBufferPointer(rebasing: parameters.bytes[offset...]).copyMemory(from: bytes)
        usedBytes += size
        return VkDescriptorBufferInfo(
            buffer: parameters.buffer.handle, offset: VkDeviceSize(offset), range: VkDeviceSize(size))
    }

    private func times() -> [Double]? {
        guard let timestamps, !taken.isEmpty else { return nil }
        var ticks = [UInt64](repeating: 0, count: 2 * taken.count)
        let result = loader.vkGetQueryPoolResults(
            context.handle, timestamps.handle, 0, UInt32(ticks.count), ticks.count * 8, &ticks, 8,
            flags(VK_QUERY_RESULT_64_BIT))
        guard result == VK_SUCCESS else { return nil }
        let validBits = UInt64.max >> (64 - context.device.timestampBits)
        let secondsPerTick = Double(context.device.properties.limits.timestampPeriod) / 1e9
        return taken.indices.map { Double((ticks[2 * $0 + 1] &- ticks[2 * $0]) & validBits) * secondsPerTick }
    }

    private static func makeDescriptorPool(in context: Context) throws -> Owned {
        let countsPerPass = [
            (VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1), (VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1),
            (VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, 1), (VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, ShaderLimits.samplers),
        ]
        let sizes = countsPerPass.map { VkDescriptorPoolSize(type: $0, descriptorCount: UInt32($1 * capacity)) }
        return try context.make("a descriptor pool", loader.vkCreateDescriptorPool, loader.vkDestroyDescriptorPool) {
            VkDescriptorPoolCreateInfo(
                sType: VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, pNext: nil, flags: 0, maxSets: UInt32(capacity),
                poolSizeCount: UInt32(sizes.count), pPoolSizes: $0.array(sizes))
        }
    }

    private static func makeQueryPool(in context: Context) throws -> Owned {
        try context.make("a pool of timestamps", loader.vkCreateQueryPool, loader.vkDestroyQueryPool) { _ in
            VkQueryPoolCreateInfo(
                sType: VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO, pNext: nil, flags: 0,
                queryType: VK_QUERY_TYPE_TIMESTAMP, queryCount: UInt32(2 * capacity), pipelineStatistics: 0)
        }
    }
}
