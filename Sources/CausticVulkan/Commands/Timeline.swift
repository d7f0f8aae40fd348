import CVulkan
import CausticSupport

/// A timeline semaphore, which counts the submissions that a queue has finished. Any thread may wait on it.
final class Timeline: Sendable {
    /// The end of one submission.
    struct Point {
        let timeline: Timeline
        let number: UInt64

        func wait(by deadline: Deadline) throws { try timeline.wait(for: number, by: deadline) }
    }

    let semaphore: Owned
    private let waitForValues: PFN_vkWaitSemaphores
    private let readValue: PFN_vkGetSemaphoreCounterValue

    init(in context: Context) throws {
        waitForValues = try context.function("vkWaitSemaphoresKHR", as: PFN_vkWaitSemaphores.self)
        readValue = try context.function("vkGetSemaphoreCounterValueKHR", as: PFN_vkGetSemaphoreCounterValue.self)
        semaphore = try context.make("a semaphore", loader.vkCreateSemaphore, loader.vkDestroySemaphore) { arena in
            let type = VkSemaphoreTypeCreateInfo(
                sType: VK_STRUCTURE_TYPE_SEMAPHORE_TYPE_CREATE_INFO, pNext: nil,
                semaphoreType: VK_SEMAPHORE_TYPE_TIMELINE, initialValue: 0)
            return VkSemaphoreCreateInfo(
                sType: VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO, pNext: arena.pointer(to: type), flags: 0)
        }
    }

    func finishedCount() throws -> UInt64 {
        var value: UInt64 = 0
        let context = semaphore.context
        try context.call(.other, to: "finish its work") { readValue(context.handle, semaphore.handle, &value) }
        return value
    }

    private func wait(for number: UInt64, by deadline: Deadline) throws {
        let context = semaphore.context
        let nanoseconds = deadline.secondsLeft.map { UInt64(min($0, 1e9) * 1e9) } ?? .max
        let result = try Arena.with { arena in
            var info = VkSemaphoreWaitInfo(
                sType: VK_STRUCTURE_TYPE_SEMAPHORE_WAIT_INFO, pNext: nil, flags: 0, semaphoreCount: 1,
                pSemaphores: arena.pointer(to: semaphore.handle), pValues: arena.pointer(to: number))
            return try context.call(.wait, to: "finish its work") { waitForValues(context.handle, &info, nanoseconds) }
        }
        if result == VK_TIMEOUT { throw deadline.error }
    }
}
