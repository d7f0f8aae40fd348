extension Bitmap {
    package consuming func converted(to newDepth: Depth) throws -> Bitmap {
        guard newDepth != depth else { return self }
        switch newDepth {
        case .eight:
            let samples = try plane.map { (sample: UInt16) in UInt8(truncatingIfNeeded: (UInt32(sample) &+ 128) / 257) }
            return Bitmap(samples, format: Format(depth: .eight, alpha: alpha))
        case .sixteen:
            let samples = try plane.map { (sample: UInt8) in UInt16(sample) &* 257 }
            return Bitmap(samples, format: Format(depth: .sixteen, alpha: alpha, fileDepth: fileDepth))
        }
    }
}
