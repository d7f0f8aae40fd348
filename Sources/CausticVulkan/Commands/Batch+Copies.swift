import CVulkan

extension Batch {
    /// A slow bus's rate. It keeps a batch from gathering many uploads, and the memory that they hold.
    private static let bytesPerSecond = 4e9

    func copy(_ rows: HostRows, to image: DeviceImage, turningOver: Bool) {
        let regions = rows.regions(turningOver: turningOver)
        keep(rows)
        prepare(image, for: .copyTarget, discardingContents: true)
        loader.vkCmdCopyBufferToImage(
            commands, rows.buffer.buffer.handle, image.image.handle, image.lastUse.layout, UInt32(regions.count),
            regions)
        expectedSeconds += Double(image.byteCount) / Self.bytesPerSecond
    }

    func copy(_ image: DeviceImage, to rows: HostRows, turningOver: Bool) {
        let regions = rows.regions(turningOver: turningOver)
        keep(rows)
        prepare(image, for: .copySource)
        loader.vkCmdCopyImageToBuffer(
            commands, image.image.handle, image.lastUse.layout, rows.buffer.buffer.handle, UInt32(regions.count),
            regions)
        showToHost(VK_ACCESS_TRANSFER_WRITE_BIT, of: VK_PIPELINE_STAGE_TRANSFER_BIT)
    }

    func copy(levels: [DeviceImage], to joined: DeviceImage) {
        prepare(joined, for: .copyTarget, discardingContents: true)
        for (number, level) in levels.enumerated() {
            var region = VkImageCopy(
                srcSubresource: VkImageSubresourceLayers(level: 0), srcOffset: VkOffset3D(),
                dstSubresource: VkImageSubresourceLayers(level: number), dstOffset: VkOffset3D(),
                extent: VkExtent3D(level.shape.size))
            prepare(level, for: .copySource)
            loader.vkCmdCopyImage(
                commands, level.image.handle, level.lastUse.layout, joined.image.handle, joined.lastUse.layout, 1,
                &region)
        }
    }
}
