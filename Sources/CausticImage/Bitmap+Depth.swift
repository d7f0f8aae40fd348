import CausticSupport

extension Bitmap {
    package consuming func converted(to newDepth: Depth) throws -> Bitmap {
        guard newDepth != depth else { return self }
        var result = try Bitmap(uninitialized: size, depth: newDepth, alpha: alpha)
        result.fileDepth = newDepth == .eight ? .eight : fileDepth
        switch newDepth {
        case .eight:
            Rows<UInt16>(self).convert(to: Rows(result)) { UInt8(truncatingIfNeeded: (UInt32($0) &+ 128) / 257) }
        case .sixteen: Rows<UInt8>(self).convert(to: Rows(result)) { UInt16($0) &* 257 }
        }
        extendLifetime(self)
        return result
    }
}

extension Rows {
    @inline(__always)
    fileprivate func convert<Other>(to target: Rows<Other>, _ transform: @Sendable (Value) -> Other) {
        size.forEachBand { band in
            let (from, to) = (samples(inRow: band.lowerBound), target.samples(inRow: band.lowerBound))
            for index in 0..<band.count * size.width * 4 { to[index] = transform(from[index]) }
        }
    }
}
