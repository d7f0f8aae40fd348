import CVulkan
import CausticEffects
import CausticImage
import CausticShaders
import CausticSupport

/// Runs passes on a Vulkan device, with no window.
package final class VulkanBackend: Backend {
    private struct PipelineKey: Hashable {
        let program: Program
        let format: TextureFormat
        let readsMipmaps: Bool
    }

    /// A pass is submitted in pieces of about this size. A driver's watchdog times each, and a deadline can come between.
    private static let pixelsInSubmission = 1 << 22

    private let context: Context
    private let compiler: ShaderCompiler
    private let pipelineCache: DiskCache
    private let pipelines = RecentCache<PipelineKey, Pipeline>(capacity: 128)
    private let renderPasses = RecentCache<TextureFormat, Owned>(capacity: .max)
    private let samplers = RecentCache<Sampling, Owned>(capacity: .max)
    private let images = ReusePool<DeviceImage.Shape, DeviceImage>(budget: 256 << 20, afterMiss: 32 << 20)
    private let idleWorkspaces = Locked<[Workspace]>([])

    package var device: VulkanDevice { context.device }
    package var method: VulkanDevice.Method { context.method }
    package var name: String { context.device.name }
    package var maximumSide: Int { context.device.maximumSide }
    /// Three frames are under way at once, and other programs use the device too.
    package var room: Int { context.device.memorySize / 4 }

    /// After that, only a new back end can use the device.
    package var isLost: Bool { context.isLost }

    package init(
        device: VulkanDevice, method: VulkanDevice.Method? = nil, compiler: ShaderCompiler = .shared,
        pipelineCache: DiskCache = .user("pipelines")
    ) throws {
        context = try Context(device, method: method ?? device.preferredMethod)
        self.compiler = compiler
        self.pipelineCache = pipelineCache
    }

    package func upload(_ data: consuming TextureData, deadline: Deadline) throws -> VulkanTexture {
        let plane = data.plane
        let texture = try makeTexture(DeviceImage.Shape(size: plane.size, format: data.format))
        let image = texture.image
        try forEachBand(of: image) { rows, workspace in
            plane.copyRows(fromBottom: rows, to: workspace.staging)
            try workspace.run(using: [texture], deadline: deadline) { commands in
                if rows.lowerBound == 0 { image.recordChange(from: .discarded, to: .upload, in: commands) }
                loader.vkCmdCopyBufferToImage(
                    commands, workspace.staging.buffer.handle, image.image.handle, DeviceImage.Use.upload.layout, 1,
                    [image.region(rows: rows)])
                if rows.upperBound == plane.height { image.recordChange(from: .upload, to: .sampled, in: commands) }
            }
        }
        return texture
    }

    package func draw(_ pass: Pass<VulkanTexture>, deadline: Deadline) throws -> VulkanTexture {
        let pipeline = try pipeline(for: pass)
        let target = try makeTexture(DeviceImage.Shape(size: pass.size, format: pass.format))
        let inputs = try zip(pass.program.samplers, pass.inputs).map { sampler, input in
            (
                binding: sampler.binding, image: input.texture.image,
                sampler: try samplers.value(for: input.sampling) { try context.makeSampler(for: input.sampling) }
            )
        }

        let (height, unit) = (pass.size.height, ComputeVariant.group.height)
        let step = max(Self.pixelsInSubmission / pass.size.width / unit, 1) * unit
        let resources: [AnyObject] = [target, pipeline] + inputs.map(\.sampler) + pass.inputs.map(\.texture)
        try withWorkspace { workspace in
            let set = try workspace.bind(pass.uniforms, inputs, target: target.image, for: pipeline)
            for first in stride(from: 0, to: height, by: step) {
                try workspace.run(using: resources, deadline: deadline) {
                    pipeline.record(first..<min(first + step, height), of: target.image, with: set, in: $0)
                }
            }
        }
        return target
    }

    package func join(levels: [VulkanTexture], edge: EdgeMode, deadline: Deadline) throws -> VulkanTexture {
        var shape = levels[0].image.shape
        shape.levels = levels.count
        let joined = try makeTexture(shape)
        try withWorkspace { workspace in
            try workspace.run(using: [joined] + levels, deadline: deadline) { commands in
                joined.image.recordChange(from: .discarded, to: .upload, in: commands)
                for (number, level) in levels.enumerated() {
                    joined.image.recordCopy(of: level.image, toLevel: number, in: commands)
                }
                joined.image.recordChange(from: .upload, to: .sampled, in: commands)
            }
        }
        return joined
    }

    package func download(_ texture: consuming VulkanTexture, deadline: Deadline) throws -> TextureData {
        let texture = texture
        let image = texture.image
        // Encoding comes next, and on a software device it needs the same memory. Two 4K textures may stay.
        images.trim(to: 128 << 20)
        var plane = try Plane(uninitialized: image.shape.size, bytesPerPixel: image.shape.format.bytesPerPixel)
        try forEachBand(of: image) { rows, workspace in
            try workspace.run(using: [texture], deadline: deadline) { commands in
                image.recordChange(from: .sampled, to: .download, in: commands)
                loader.vkCmdCopyImageToBuffer(
                    commands, image.image.handle, DeviceImage.Use.download.layout, workspace.staging.buffer.handle, 1,
                    [image.region(rows: rows)])
                image.recordChange(from: .download, to: .sampled, in: commands)
                Self.recordHandOverToHost(in: commands)
            }
            try plane.fillRows(fromBottom: rows, from: workspace.staging)
        }
        return TextureData(plane, format: image.shape.format)
    }

    private func pipeline(for pass: Pass<VulkanTexture>) throws -> Pipeline {
        let readsMipmaps = pass.inputs.contains { $0.texture.image.shape.levels > 1 }
        return try pipelines.value(
            for: PipelineKey(program: pass.program, format: pass.format, readsMipmaps: readsMipmaps)
        ) {
            let kind: Pipeline.Kind =
                if context.method == .compute, let variant = ComputeVariant(pass.program),
                    !(readsMipmaps && variant.needsPlainTextures)
                {
                    .compute(variant)
                } else {
                    .fragment(renderPass: try renderPass(for: pass.format))
                }
            return try Pipeline(
                pass.program, as: kind, format: pass.format, compiler: compiler, cache: pipelineCache, in: context)
        }
    }

    private func renderPass(for format: TextureFormat) throws -> Owned {
        try renderPasses.value(for: format) { try context.makeRenderPass(for: format) }
    }

    private func makeTexture(_ shape: DeviceImage.Shape) throws -> VulkanTexture {
        let image = try images.take(shape) {
            // A software device takes its textures from the same memory as bitmaps.
            Memory.releaseIdleBlocks()
            return try DeviceImage(shape, renderPass: renderPass(for: shape.format), in: context)
        }
        return VulkanTexture(image, returningTo: images)
    }

    /// A workspace that met an error may still be busy, so it is not used again.
    private func withWorkspace(_ body: (Workspace) throws -> Void) throws {
        let workspace = try idleWorkspaces.withLock { $0.popLast() } ?? Workspace(in: context)
        try body(workspace)
        idleWorkspaces.withLock { $0.append(workspace) }
    }

    /// Calls `body` with as many rows at a time as the staging buffer holds.
    private func forEachBand(of image: DeviceImage, _ body: (Range<Int>, Workspace) throws -> Void) throws {
        try withWorkspace { workspace in
            let (height, step) = (image.shape.size.height, workspace.staging.bytes.count / image.shape.bytesPerRow)
            for first in stride(from: 0, to: height, by: step) {
                try body(first..<min(first + step, height), workspace)
            }
        }
    }

    /// A fence alone does not make a copy visible to the processor.
    private static func recordHandOverToHost(in commands: VkCommandBuffer?) {
        var barrier = VkMemoryBarrier(
            sType: VK_STRUCTURE_TYPE_MEMORY_BARRIER, pNext: nil, srcAccessMask: VK_ACCESS_TRANSFER_WRITE_BIT.rawValue,
            dstAccessMask: VK_ACCESS_HOST_READ_BIT.rawValue)
        loader.vkCmdPipelineBarrier(
            commands, VK_PIPELINE_STAGE_TRANSFER_BIT.rawValue, VK_PIPELINE_STAGE_HOST_BIT.rawValue, 0, 1, &barrier, 0,
            nil, 0, nil)
    }
}

// Rows that are counted from the bottom pair with consecutive rows of a buffer, so copying turns the picture over.
extension Plane {
    fileprivate func copyRows(fromBottom rows: Range<Int>, to staging: HostBuffer) {
        withUnsafePixels { start, stride in
            for (position, y) in rows.enumerated() {
                let staged = row(position, of: staging)
                staged.copyMemory(from: .init(start: start + (height - 1 - y) * stride, count: staged.count))
            }
        }
    }

    fileprivate mutating func fillRows(fromBottom rows: Range<Int>, from staging: HostBuffer) throws {
        let staged = rows.indices.map { row($0 - rows.lowerBound, of: staging) }
        let last = height - 1
        try withUnsafeMutablePixels { start, stride in
            for (y, row) in zip(rows, staged) {
                UnsafeMutableRawBufferPointer(start: start + (last - y) * stride, count: row.count).copyMemory(
                    from: .init(row))
            }
        }
    }

    private func row(_ index: Int, of staging: HostBuffer) -> UnsafeMutableRawBufferPointer {
        let rowSize = width * bytesPerPixel
        return UnsafeMutableRawBufferPointer(rebasing: staging.bytes[index * rowSize..<(index + 1) * rowSize])
    }
}
