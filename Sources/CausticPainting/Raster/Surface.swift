import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

/// Premultiplied 8-bit pixels, in a bitmap's order.
///
/// Cairo takes red for blue in these. That makes no difference to its arithmetic, so it is given colours the same way round.
final class Surface: Sendable {
    /// With one more, which Cairo allows, pixman draws nothing.
    static let maximumSide = 32766

    let isOpaque: Bool
    private let plane: Plane

    var size: PixelSize { plane.size }
    var bounds: CGRect { CGRect(x: 0, y: 0, width: size.width, height: size.height) }
    /// Nothing may be drawn on the surface afterwards.
    var bitmap: Bitmap { Bitmap(plane, format: .init(depth: .eight, alpha: .premultiplied)) }

    init(uninitialized size: PixelSize) throws {
        guard size.longerSide <= Self.maximumSide else {
            throw CausticError(.size, "\(size) is past the limit of \(Self.maximumSide) pixels a side for views")
        }
        plane = try Plane(uninitialized: size, bytesPerPixel: 4)
        isOpaque = false
    }

    convenience init(clear size: PixelSize) throws {
        try self.init(uninitialized: size)
        withPixels { $0.clear(PixelRect(size: size)) }
    }

    /// To draw with, and not on. A user's shader may have written more colour than its alpha allows.
    init(_ bitmap: Bitmap, isTrusted: Bool = false) throws {
        let source = try bitmap.premultiplied().converted(to: .eight)
        isOpaque = source.alpha == .opaque
        guard !isOpaque, !isTrusted else {
            plane = source.plane
            return
        }
        let copy = try Surface(uninitialized: source.size)
        source.size.forEachBand { band in
            copy.withPixels { pixels in
                for y in band {
                    source.plane.withRow(y, as: UInt32.self) {
                        $0.withUnsafeBufferPointer(pixels[y].copyLimitingToAlpha)
                    }
                }
            }
        }
        plane = copy.plane
    }

    /// Threads may write at once, each to pixels of its own.
    func withPixels<Result>(_ body: (Pixels) throws -> Result) rethrows -> Result {
        try plane.memory.withUnsafeStart {
            try body(Pixels(start: $0 + plane.offset, stride: plane.stride, size: plane.size))
        }
    }
}

/// A surface's memory, for as long as `withPixels` runs.
struct Pixels {
    let start: UnsafeMutableRawPointer
    let stride: Int
    let size: PixelSize

    subscript(y: Int) -> PixelRow { self[0..<size.width, y] }

    subscript(columns: Range<Int>, y: Int) -> PixelRow {
        precondition(0 <= y && y < size.height && 0 <= columns.lowerBound && columns.upperBound <= size.width)
        return PixelRow(
            start: (start + y * stride).assumingMemoryBound(to: UInt32.self) + columns.lowerBound, count: columns.count)
    }

    func clear(_ area: PixelRect) {
        for y in area.rows { self[area.columns, y].update(repeating: 0) }
    }

    func change(_ area: PixelRect, _ change: (UInt32) -> UInt32) {
        for y in area.rows {
            let row = self[area.columns, y]
            for x in row.indices { row[x] = change(row[x]) }
        }
    }
}

/// A surface as something to draw with.
struct Pattern: Sendable {
    enum Outside {
        case clear, padded, tiled
    }

    let surface: Surface
    /// From its pixels to those that are drawn on.
    var placement: CGAffineTransform
    var outside = Outside.clear
    var isSmooth = true
    /// It has two pixels for each one that it covers, which the quick filter averages well enough.
    var isOversampled = false

    /// pixman's matrices have 16 bits before the point.
    var isDrawable: Bool { placement.isDrawable && placement.inverted().largestScale < 16384 }

    /// Where its pixels lie, if they fall on those that are drawn on, but for rounding errors.
    var alignedArea: PixelRect? {
        let x = placement.tx.rounded()
        let y = placement.ty.rounded()
        let errors = abs(placement.a - 1) + abs(placement.b) + abs(placement.c) + abs(placement.d - 1)
        guard errors + abs(placement.tx - x) + abs(placement.ty - y) < 1e-6, abs(x) + abs(y) < 1e9 else { return nil }
        return PixelRect(x: Int(x), y: Int(y), size: surface.size)
    }

    func moved(by offset: CGPoint) -> Pattern {
        var moved = self
        moved.placement = placement.concatenating(CGAffineTransform(translation: offset))
        return moved
    }
}

extension PixelRect {
    /// Takes whole numbers.
    init(_ rect: CGRect) {
        self.init(
            x: Int(rect.origin.x), y: Int(rect.origin.y),
            size: PixelSize(width: Int(rect.size.width), height: Int(rect.size.height)))
    }

    var rect: CGRect { CGRect(x: x, y: y, width: size.width, height: size.height) }

    /// Nil if they share no pixel.
    func overlap(with other: PixelRect) -> PixelRect? {
        let columns = columns.clamped(to: other.columns)
        let rows = rows.clamped(to: other.rows)
        return columns.isEmpty || rows.isEmpty ? nil : PixelRect(columns: columns, rows: rows)
    }

    func covers(_ other: PixelRect) -> Bool { overlap(with: other) == other }
}
