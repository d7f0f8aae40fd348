import Caustic
import CausticCPU
import Testing

@testable import CausticCLI

struct DeviceTests {
    /// A device that draws everything upside down.
    private final class FaultyBackend: Backend {
        var name: String { "faulty" }
        var maximumSide: Int { .max }
        var room: Int { .max }

        func upload(_ data: consuming TextureData, deadline: Deadline) -> CPUBackend.Texture {
            Backends.cpu.upload(data, deadline: deadline)
        }

        func draw(_ pass: Pass<CPUBackend.Texture>, deadline: Deadline) throws -> CPUBackend.Texture {
            try Backends.cpu.draw(pass, deadline: deadline)
        }

        func join(levels: [CPUBackend.Texture], edge: EdgeMode, deadline: Deadline) throws -> CPUBackend.Texture {
            throw CausticError(.failure, "it has no mipmaps")
        }

        func download(_ textures: consuming [CPUBackend.Texture], deadline: Deadline) throws -> [TextureData] {
            try Backends.cpu.download(textures, deadline: deadline).map { try TextureData($0.bitmap.upsideDown()) }
        }
    }

    private static let noDriver = ["VK_ICD_FILENAMES": "/none.json", "VK_DRIVER_FILES": "/none.json"]

    @Test func theTestHasALineWithBothTimesForEachCase() throws {
        let result = try caustic("devices --test --json")
        let cases = try JSON(parsing: result.text).elements
        #expect(result.status == 0, "\(result.errors)")
        #expect(Set(cases.map { $0["name"].text }).isSuperset(of: EffectLoader.builtInNames + ["discard"]))
        #expect(
            cases.allSatisfy {
                $0["agrees"] == .bool(true) && $0["deviceSeconds"] != .null && $0["cpuSeconds"] != .null
            })
    }

    @Test func aFaultyDeviceIsFoundOut() throws {
        let cases = try DeviceTestCase.all().filter { ["water", "mipmaps", "an integer hash"].contains($0.name) }
        let faults = cases.map { DeviceTest(device: FaultyBackend()).run($0).fault ?? "" }
        #expect(
            faults.map { $0.hasSuffix("pixels differ") } == [true, false, true] && faults[1].contains("no mipmaps"))
    }

    @Test func askingForAGPUNeverGivesAnythingElse() throws {
        let job = "apply --size 2x2 -e plasma -o - --backend gpu"
        let refusal = try caustic(job, environment: Self.noDriver)
        #expect(refusal.status == 1 && refusal.errors.contains("there is no GPU to use: "))
        #expect(try caustic(job + " --device llvmpipe").errors.contains("is not a GPU"))
        #expect(try caustic("devices", environment: Self.noDriver).text.contains("No GPU is used: "))
    }

    @Test func theReasonFollowsTheDeviceFiles() throws {
        let folder = try TemporaryFolder()
        func reason() -> MissingGPU {
            MissingGPU(deviceFiles: MissingGPU.deviceFiles(in: folder.path + "/"), finding: "Vulkan lists no device")
        }
        try folder.write([], to: "dri/card0")
        #expect(reason().cause == .absent)
        try folder.write([], to: "dri/renderD128")
        #expect(reason().cause == .driver && reason().detail.contains("mesa-vulkan-drivers"))
        try folder.write([], to: "nvidiactl")
        #expect(reason().detail.contains("NVIDIA_DRIVER_CAPABILITIES"))
    }

    /// A library that does not load stands for one that is not there.
    @Test func theProcessorNeedsNoVulkanLoader() throws {
        let folder = try TemporaryFolder()
        try folder.write([], to: "libvulkan.so.1")
        let job = "LD_LIBRARY_PATH=. caustic apply --size 2x2 -e plasma -o - --backend"
        #expect(try shell("\(job) cpu && \(job) auto", in: folder).status == 0)
        #expect(try shell("\(job) vulkan", in: folder).errors.contains("needs the package libvulkan1"))
    }
}
