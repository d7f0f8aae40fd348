import CJXL
import CausticImage
import CausticSupport

extension LibJXL {
    private static let loaded = Result {
        try LateLibrary(LibJXL(), opening: open_LibJXL, from: "libjxl\(JPEGXL_MAJOR_VERSION).\(JPEGXL_MINOR_VERSION)")
    }

    static func load() throws -> LibJXL { try loaded.get().functions }

    /// Runs libjxl's tasks on the threads that all other work shares.
    static let runner: JxlParallelRunner = { _, state, prepare, run, start, end in
        let count = Int(end - start)
        let threads = count.clamped(to: 1...Parallel.coreCount)
        guard let prepare, let run, prepare(state, threads) == 0 else { return -1 }
        nonisolated(unsafe) let shared = state
        let threadNumbers = Locked((0..<threads).makeIterator())
        Parallel.share(count, threads: threads) { tickets in
            guard let thread = threadNumbers.withLock({ $0.next() }) else { return }
            while let task = tickets.next() { run(shared, start + UInt32(task), thread) }
        }
        return 0
    }

    func sRGB(isGrey: Bool = false) -> JxlColorEncoding {
        var encoding = JxlColorEncoding()
        JxlColorEncodingSetToSRGB(&encoding, isGrey ? JXL_TRUE : JXL_FALSE)
        return encoding
    }
}

extension JxlPixelFormat {
    init(channels: Int, depth: Bitmap.Depth) {
        self.init(
            num_channels: UInt32(channels), data_type: depth == .eight ? JXL_TYPE_UINT8 : JXL_TYPE_UINT16,
            endianness: JXL_NATIVE_ENDIAN, align: 0)
    }
}

extension JxlColorEncoding {
    var curve: TransferCurve? {
        transfer_function == JXL_TRANSFER_FUNCTION_GAMMA
            ? .power(1 / gamma) : TransferCurve.byCode[Int(transfer_function.rawValue)]
    }

    /// Nil where the numbers describe none.
    var colorSpace: ColorSpace? {
        let points = [white_point_xy, primaries_red_xy, primaries_green_xy, primaries_blue_xy]
        let primaries =
            color_space == JXL_COLOR_SPACE_GRAY ? .sRGB : Primaries(coordinates: points.flatMap { [$0.0, $0.1] })
        guard transfer_function != JXL_TRANSFER_FUNCTION_GAMMA else {
            return ColorSpace(gamma: gamma, primaries: primaries)
        }
        guard let primaries, primaries.areValid, let curve else { return nil }
        return ColorSpace(primaries: primaries, curve: curve)
    }
}
