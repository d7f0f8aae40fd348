import CausticKernelABI

/// The pixels that one instruction covers.
struct TileShape {
    let widthLog2: Int
    let chunkCount: Int

    var width: Int { 1 << widthLog2 }
    var height: Int { chunkCount * Layout.lanesPerChunk / width }
    /// At a power of two apart, one chunk's values in all the slots would compete for a few lines of the cache.
    var slotSize: Int { chunkCount * Layout.chunkSize + 64 }

    init(for schedule: Schedule, wideSlots: Int) {
        // Long rows suit memory. Compact chunks suit branches, since their pixels are likelier to agree.
        widthLog2 = schedule.diverges ? 3 : schedule.takesDerivatives ? 4 : 5
        // A larger tile shares each instruction's overhead among more pixels, until its slots outgrow the cache.
        chunkCount = wideSlots <= 20 ? 16 : wideSlots <= 512 ? 8 : 2
    }
}
