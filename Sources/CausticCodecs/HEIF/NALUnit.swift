import CausticSupport

/// A piece of an HEVC stream (ITU-T H.265): a set of parameters, or a slice of a picture.
struct NALUnit {
    let bytes: ArraySlice<UInt8>

    var isSequenceParameterSet: Bool { bytes.bigEndian(at: 0, size: 1) >> 1 & 0x3f == 33 }
    private var layer: Int { bytes.bigEndian(at: 0, size: 2) >> 3 & 0x3f }

    /// Those of the base layer: first the parameter sets of an `hvcC` box, and then the item's own.
    static func all(in data: ArraySlice<UInt8>, configuration: Box) throws -> [NALUnit] {
        var header = configuration
        try header.skip(21)
        let lengthSize = try header.number(1) & 3 + 1
        var units: [NALUnit] = []
        for _ in try 0..<header.number(1) {
            try header.skip(1)  // Their type
            for _ in try 0..<header.number(2) { units.append(NALUnit(bytes: try header.bytes(header.number(2)))) }
        }
        var stream = Box(data)
        while !stream.rest.isEmpty {
            guard let bytes = try? stream.bytes(stream.number(lengthSize)), bytes.count >= 2 else {
                throw HEIFError.damagedPixels
            }
            units.append(NALUnit(bytes: bytes))
        }
        return units.filter { $0.layer == 0 }
    }
}
