import Caustic
import Testing

/// The program on machines unlike the one that built it.
struct MachineTests {
    private static let job = "apply in.png -o - --format rgba -e water -e blur -e vignette --time 2"
    private static let noDriver = ["VK_ICD_FILENAMES": "/none.json", "VK_DRIVER_FILES": "/none.json"]

    private let folder: TemporaryFolder
    private let pixels: [UInt8]

    init() throws {
        folder = try TemporaryFolder()
        try folder.write(Bitmap.noise(width: 70, height: 40).encoded(as: .png), to: "in.png")
        pixels = try caustic(Self.job + " --backend cpu", in: folder).output
        try #require(pixels.count == 70 * 40 * 4)
    }

    @Test func onlyVulkanItselfNeedsADriver() throws {
        #expect(try caustic(Self.job, environment: Self.noDriver, in: folder).output == pixels)
        #expect(try caustic("devices", environment: Self.noDriver).text.contains("*  cpu"))

        let refusal = try caustic(Self.job + " --backend vulkan", environment: Self.noDriver, in: folder)
        #expect(refusal.status == 1 && refusal.errors.contains("no driver is installed"))
    }

    @Test func oneCoreGivesTheSamePixels() throws {
        let core = "$(taskset --cpu-list --pid $$ | grep --only-matching '[0-9]*$')"
        #expect(
            try shell("taskset --cpu-list \(core) \"$CAUSTIC\" \(Self.job) --backend cpu", in: folder).output == pixels)
    }

    @Test(arguments: ["baseline", "avx2", ""], ["never", "always"])
    func noTierOrSetOfInstructionsChangesAPixel(instructions: String, policy: String) throws {
        let environment = ["CAUSTIC_INSTRUCTIONS": instructions, "CAUSTIC_JIT": policy]
        #expect(try caustic(Self.job + " --backend cpu", environment: environment, in: folder).output == pixels)
    }

    @Test func compiledCodeIsKeptForItsUserAlone() throws {
        let environment = ["CAUSTIC_JIT": "always", "XDG_CACHE_HOME": folder["cache"]]
        let listing = "stat --format '%n %a %i' cache/caustic/code cache/caustic/code/*"
        let listings = try (0..<2).map { _ in
            #expect(try caustic(Self.job + " --backend cpu", environment: environment, in: folder).output == pixels)
            return try shell(listing, in: folder).text
        }
        #expect(listings[0].hasPrefix("cache/caustic/code 700") && listings[0].contains("code/"))
        // A file that was written again would have another inode.
        #expect(listings[1] == listings[0])
    }

    @Test func anUnknownPolicyIsRefusedByName() throws {
        let refusal = try caustic(Self.job + " --backend cpu", environment: ["CAUSTIC_JIT": "allways"], in: folder)
        #expect(refusal.status == 2 && refusal.errors.contains("CAUSTIC_JIT 'allways'"))
    }

    #if arch(x86_64)
        @Test func aProcessorWithoutAVXGivesTheSamePixels() throws {
            let emulated = "qemu-x86_64 -cpu Nehalem \"$CAUSTIC\""
            #expect(try shell("\(emulated) \(Self.job) --backend cpu", in: folder).output == pixels)
            #expect(try shell("CAUSTIC_JIT=always \(emulated) \(Self.job) --backend cpu", in: folder).output == pixels)
            #expect(try shell("\(emulated) apply in.png -o out.png --size 300x200", in: folder).status == 0)
            #expect(try shell("VK_DRIVER_FILES=/none.json \(emulated) devices", in: folder).text.contains("portable"))
        }

        @Test func aProcessorWithoutAVX512GivesTheSamePixels() throws {
            let emulated = "qemu-x86_64 -cpu Haswell \"$CAUSTIC\""
            #expect(try shell("CAUSTIC_JIT=always \(emulated) \(Self.job) --backend cpu", in: folder).output == pixels)
        }
    #endif
}
