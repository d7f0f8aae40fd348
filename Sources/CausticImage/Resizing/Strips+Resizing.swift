import CausticSupport

extension Strips {
    /// Cut, resized, and centred on the canvas.
    package func framed(by layout: Framing.Layout) throws -> Strips {
        try resampled(layout.resampling).centred(on: layout.canvas)
    }

    /// With a Lanczos filter.
    package func resampled(_ resampling: Resampling) throws -> Strips {
        if let area = resampling.exactCrop { return try cropped(to: area) }
        if let (first, second) = resampling.inTwoSteps { return try resampled(first).resampled(second) }
        let source = try map { try $0.premultiplied() }
        let resampler = Resampler(resampling, channels: .rgba, depth: source.format.depth)
        let size = resampling.size
        func rows(madeFrom sourceRows: Int) -> Int { Int(Double(sourceRows) * resampling.scale.y) }
        // Few rows leave cores idle, and read most of their source twice. But a thumbnail's would be most of the source.
        let efficientHeight = min(
            16 * min(Parallel.coreCount, 8), max(rows(madeFrom: (8 << 20) / source.size.width), 4))
        let bandHeight = max(rows(madeFrom: source.size.stripHeight), efficientHeight)
        return Strips(size: size, format: source.format) { wanted in
            let count = source.isResident ? wanted.count : min(bandHeight, size.stripHeight)
            let rows = wanted.lowerBound..<min(wanted.lowerBound + count, size.height)
            let needed = resampler.sourceRows(for: rows)
            source.buffer.release(before: needed.lowerBound)
            let result = try resampler.rows(rows, from: source.buffer.pieces(of: needed))
            if rows.upperBound == size.height { try source.buffer.drain() }
            return result
        }
    }

    /// With clear bars beside the picture.
    package func centred(on canvas: PixelSize) -> Strips {
        guard canvas != size else { return self }
        let place = PixelRect(x: (canvas.width - size.width) / 2, y: (canvas.height - size.height) / 2, size: size)
        var format = format
        if format.alpha == .opaque { format.alpha = .premultiplied }
        return Strips(size: canvas, format: format) { rows in
            var plane = try Bitmap(clear: PixelSize(width: canvas.width, height: rows.count), depth: format.depth).plane
            let covered = rows.clamped(to: place.rows)
            guard !covered.isEmpty else { return plane }
            try plane.paste(self.read(covered.count).plane, x: place.x, y: covered.lowerBound - rows.lowerBound)
            return plane
        }
    }

    private func cropped(to area: PixelRect) throws -> Strips {
        guard area.size != size else { return self }
        guard !isResident else { return Strips(try whole().cropped(to: area)) }
        return Strips(size: area.size, format: format) { [buffer] wanted in
            let first = area.y + wanted.lowerBound
            let rows = first..<first + min(wanted.count, buffer.size.stripHeight)
            buffer.release(before: rows.lowerBound)
            let plane = try buffer.rows(rows).cropped(to: PixelRect(columns: area.columns, rows: 0..<rows.count))
            if rows.upperBound == area.rows.upperBound { try buffer.drain() }
            return plane
        }
    }
}

extension Bitmap {
    package consuming func resized(to target: PixelSize, fit: Fit) throws -> Bitmap {
        let framing = Framing(size: RequestedSize(width: target.width, height: target.height), fit: fit)
        let layout = try framing.layout(for: size, limit: .highest)
        return try Strips(self).framed(by: layout).whole()
    }
}
