import CVulkan
import CausticSupport

/// What a driver compiled for one pipeline, kept on disk. With an entry for each pipeline, processes never have to merge
/// their caches.
struct DriverCache {
    let cache: Owned
    private let disk: DiskCache
    private let key: [UInt8]
    private let wasStored: Bool

    init(key: [UInt8], on disk: DiskCache, in context: Context) throws {
        self.disk = disk
        self.key = context.device.driverIdentity + key
        let stored = disk.value(for: self.key)
        wasStored = stored != nil
        cache = try context.make("a pipeline cache", loader.vkCreatePipelineCache, loader.vkDestroyPipelineCache) {
            VkPipelineCacheCreateInfo(
                sType: VK_STRUCTURE_TYPE_PIPELINE_CACHE_CREATE_INFO, pNext: nil, flags: 0,
                initialDataSize: stored?.count ?? 0, pInitialData: stored.map($0.array))
        }
    }

    /// After the pipeline has been made.
    func store() {
        let device = cache.context.handle
        var size = 0
        guard !wasStored, loader.vkGetPipelineCacheData(device, cache.handle, &size, nil) == VK_SUCCESS else { return }
        var bytes = [UInt8](repeating: 0, count: size)
        guard loader.vkGetPipelineCacheData(device, cache.handle, &size, &bytes) == VK_SUCCESS else { return }
        disk.store(Array(bytes.prefix(size)), for: key)
    }
}
