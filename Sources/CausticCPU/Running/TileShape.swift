import CausticImage
import CausticKernelABI
import CausticSupport

/// The pixels that one instruction covers.
struct TileShape {
    let widthLog2: Int
    let chunkCount: Int

    var width: Int { 1 << widthLog2 }
    var height: Int { chunkCount * Layout.lanesPerChunk / width }
    var slotSize: Int { chunkCount * Layout.chunkSize }

    init(for schedule: Schedule, wideSlots: Int) {
        // Long rows suit memory. Compact chunks suit branches, since their pixels are likelier to agree.
        widthLog2 = tune("W") ?? (schedule.diverges ? 3 : schedule.takesDerivatives ? 4 : 5)
        // A larger tile shares each instruction's overhead among more pixels, until its slots outgrow the cache.
        chunkCount = tune("C") ?? (wideSlots <= 12 ? 16 : wideSlots <= 512 ? 8 : 2)
    }
}
import Glibc
func tune(_ name: String) -> Int? { getenv(name).flatMap { Int(String(cString: $0)) } }
