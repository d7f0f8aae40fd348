import CVulkan
import CausticShaders
import CausticSupport

/// A pass with its pipeline, images and samplers, which is recorded one band of rows at a time.
struct DrawCall {
    struct Input {
        let image: DeviceImage
        let sampler: Owned
    }

    let pipeline: Pipeline
    let uniforms: [UInt8]
    /// One for each of the program's samplers.
    let inputs: [Input]
    let target: DeviceImage

    /// The bands come in order, and each starts at a multiple of a work group's height.
    func record(_ rows: Range<Int>, in batch: Batch, completion: @escaping PassSlots.Completion) throws {
        // All that can fail comes first, so that the batch is left whole for other jobs.
        let framebuffer = try pipeline.renderPass.map(target.framebuffer)
        let slots = try batch.slots()
        let slot = try slots.take(layout: pipeline.setLayout, uniforms: uniforms, completion: completion)
        describe(in: slot)

        let isCompute = pipeline.renderPass == nil
        batch.keep(pipeline)
        for input in inputs {
            batch.keep(input.sampler)
            batch.prepare(input.image, for: .sampled)
        }
        batch.prepare(target, for: isCompute ? .computeTarget : .fragmentTarget, discardingContents: rows.first == 0)

        let commands = batch.commands
        let point = isCompute ? VK_PIPELINE_BIND_POINT_COMPUTE : VK_PIPELINE_BIND_POINT_GRAPHICS
        loader.vkCmdBindPipeline(commands, point, pipeline.pipeline.handle)
        loader.vkCmdBindDescriptorSets(commands, point, pipeline.layout.handle, 0, 1, [slot.descriptors], 0, nil)
        slots.time(slot, in: commands) {
            guard let renderPass = pipeline.renderPass else { return dispatch(rows, in: commands) }
            Pipeline.recordCovering(
                rows, of: target.shape.size, framebuffer: framebuffer, renderPass: renderPass, in: commands)
        }
        if pipeline.shader.countsLoops {
            let stage = isCompute ? VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT : VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT
            batch.showToHost(VK_ACCESS_SHADER_WRITE_BIT, of: stage)
        }
    }

    private func dispatch(_ rows: Range<Int>, in commands: VkCommandBuffer?) {
        let group = DeviceShader.group
        loader.vkCmdDispatchBase(
            commands, 0, UInt32(rows.lowerBound / group.height), 0,
            UInt32(target.shape.size.width.dividedRoundingUp(by: group.width)),
            UInt32(rows.count.dividedRoundingUp(by: group.height)), 1)
    }

    private func describe(in slot: PassSlots.Slot) {
        let shader = pipeline.shader
        Arena.with { arena in
            var writes: [VkWriteDescriptorSet] = []
            func bind(
                _ binding: Int, as type: VkDescriptorType, buffer: VkDescriptorBufferInfo? = nil,
                image: VkDescriptorImageInfo? = nil
            ) {
                writes.append(
                    VkWriteDescriptorSet(
                        sType: VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, pNext: nil, dstSet: slot.descriptors,
                        dstBinding: UInt32(binding), dstArrayElement: 0, descriptorCount: 1, descriptorType: type,
                        pImageInfo: image.map(arena.pointer), pBufferInfo: buffer.map(arena.pointer),
                        pTexelBufferView: nil))
            }
            bind(0, as: VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, buffer: slot.uniforms)
            for (sampler, input) in zip(shader.program.samplers, inputs) {
                let image = VkDescriptorImageInfo(
                    sampler: input.sampler.handle, imageView: input.image.view.handle,
                    imageLayout: ImageUse.sampled.layout)
                bind(sampler.binding, as: VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, image: image)
            }
            if pipeline.renderPass == nil {
                let image = VkDescriptorImageInfo(
                    sampler: nil, imageView: target.view.handle, imageLayout: ImageUse.computeTarget.layout)
                bind(shader.targetBinding, as: VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, image: image)
            }
            if shader.countsLoops {
                bind(shader.statusBinding, as: VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, buffer: slot.status)
            }
            loader.vkUpdateDescriptorSets(pipeline.layout.context.handle, UInt32(writes.count), writes, 0, nil)
        }
    }
}
