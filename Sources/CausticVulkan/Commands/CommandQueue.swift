import CVulkan
import CausticSupport

/// One of a device's queues, with a ring of batches: one may be open, and the others are running or free.
final class CommandQueue {
    /// Vulkan cannot cancel work, so this bounds how much of it outlasts a job's deadline.
    private static let mostRunning = 8

    private let context: Context
    private let family: UInt32
    private let timeline: Timeline
    private var handle: VkQueue?
    private var open: Batch?
    private var running: [(batch: Batch, end: Timeline.Point)] = []
    private var free: [Batch] = []
    private var submittedCount: UInt64 = 0

    /// Where all that has been submitted ends.
    var end: Timeline.Point { Timeline.Point(timeline: timeline, number: submittedCount) }

    init(family: UInt32, in context: Context) throws {
        self.context = context
        self.family = family
        timeline = try Timeline(in: context)
        loader.vkGetDeviceQueue(context.handle, family, 0, &handle)
    }

    /// What the running batches use must outlive them. On a lost device this returns at once.
    deinit { _ = loader.vkQueueWaitIdle(handle) }

    /// The batch to record into.
    func batch(by deadline: Deadline) throws -> Batch {
        // A batch whose submission failed is still the open one.
        try context.checkNotLost()
        if let open { return open }
        try retireFinished()
        if running.count >= Self.mostRunning {
            try running[0].end.wait(by: deadline)
            try retireFinished()
        }
        let batch = try free.popLast() ?? Batch(family: family, in: context)
        try batch.begin()
        open = batch
        return batch
    }

    /// Submits the open batch, if there is one.
    func submit() throws {
        guard let batch = open else { return }
        do {
            try batch.end()
            try send(batch, signalling: submittedCount + 1)
        } catch {
            // Other jobs may have commands in it, and count on what those would have drawn.
            context.giveUp(after: error)
            throw error
        }
        open = nil
        submittedCount += 1
        running.append((batch, end))
    }

    func retireFinished() throws {
        guard !running.isEmpty else { return }
        let count = try timeline.finishedCount()
        while let first = running.first, first.end.number <= count {
            first.batch.retire()
            free.append(running.removeFirst().batch)
        }
    }

    private func send(_ batch: Batch, signalling number: UInt64) throws {
        let waits = [batch.dependency].compactMap(\.self)
        try Arena.with { arena in
            let values = VkTimelineSemaphoreSubmitInfo(
                sType: VK_STRUCTURE_TYPE_TIMELINE_SEMAPHORE_SUBMIT_INFO, pNext: nil,
                waitSemaphoreValueCount: UInt32(waits.count), pWaitSemaphoreValues: arena.array(waits.map(\.number)),
                signalSemaphoreValueCount: 1, pSignalSemaphoreValues: arena.pointer(to: number))
            var info = VkSubmitInfo(
                sType: VK_STRUCTURE_TYPE_SUBMIT_INFO, pNext: arena.pointer(to: values),
                waitSemaphoreCount: UInt32(waits.count),
                pWaitSemaphores: arena.array(waits.map(\.timeline.semaphore.handle)),
                pWaitDstStageMask: arena.pointer(to: flags(VK_PIPELINE_STAGE_TRANSFER_BIT)), commandBufferCount: 1,
                pCommandBuffers: arena.pointer(to: batch.commands), signalSemaphoreCount: 1,
                pSignalSemaphores: arena.pointer(to: timeline.semaphore.handle))
            try context.call(.submit, to: "submit work") { loader.vkQueueSubmit(handle, 1, &info, nil) }
        }
    }
}
