import CausticSupport

/// How a picture meets a size of another shape.
package enum Fit: String, CaseIterable, Sendable {
    /// Fills the size, and loses what sticks out.
    case cover
    /// Shows the whole picture, with clear bars beside it.
    case contain
    /// Stretches.
    case fill
}

/// A size in which one side may be left to the picture's shape.
package struct RequestedSize: Equatable, Sendable {
    package let width: Int?
    package let height: Int?

    package init(width: Int?, height: Int?) {
        self.width = width
        self.height = height
    }

    /// Nil if a side is left out.
    package var complete: PixelSize? {
        guard let width, let height else { return nil }
        return PixelSize(width: width, height: height)
    }

    package func resolved(for picture: PixelSize) -> PixelSize {
        func side(_ own: Int, scaledBy requested: Int?, over other: Int) -> Int {
            let exact = Double(own) * Double(requested ?? other) / Double(other)
            return max(1, Int(min(exact.rounded(), 1e15)))
        }
        return PixelSize(
            width: width ?? side(picture.width, scaledBy: height, over: picture.height),
            height: height ?? side(picture.height, scaledBy: width, over: picture.width))
    }
}

extension RequestedSize {
    /// Reads `800x600`, `800x` or `x600`.
    package init(argument: String, of option: String = "--size") throws {
        let sides = argument.split(omittingEmptySubsequences: false) { "xX×".contains($0) }
        let isWellFormed = sides.allSatisfy { $0.allSatisfy { $0.isASCII && $0.isNumber } && Int($0) != 0 }
        guard sides.count == 2, isWellFormed, sides != ["", ""] else {
            throw CausticError(
                .usage, "\(option) takes WIDTHxHEIGHT in pixels, as in 800x600 or 800x, not '\(argument)'")
        }
        // A number too long for an Int is past the limit like any other that is too large.
        let numbers = sides.map { $0.isEmpty ? nil : Int($0) ?? .max }
        self.init(width: numbers[0], height: numbers[1])
    }
}

extension PixelSize {
    var sides: SIMD2<Double> { SIMD2(Double(width), Double(height)) }
}

extension Bitmap {
    package consuming func resized(to target: PixelSize, fit: Fit) throws -> Bitmap {
        let whole = Window(extent: size.sides)
        return try resized(whole, to: target, fit: fit)
    }

    consuming func resized(_ window: Window, to target: PixelSize, fit: Fit) throws -> Bitmap {
        if target == size, window.extent == size.sides { return self }
        let scale = target.sides / window.extent
        switch fit {
        case .fill:
            return try resampled(window, to: target)
        case .cover:
            return try resampled(window.middle(scale / scale.max()), to: target)
        case .contain:
            let sides = SIMD2<Int>(pointwiseMax(window.extent * scale.min(), .one), rounding: .toNearestOrAwayFromZero)
            return try resized(window, to: PixelSize(width: sides.x, height: sides.y), fit: .fill).centred(on: target)
        }
    }

    /// Takes a rectangle that starts within the picture, and leaves out what sticks out of it.
    package func cropped(x: Int, y: Int, size wanted: PixelSize) throws -> Bitmap {
        precondition((0..<width).contains(x) && (0..<height).contains(y))
        let size = PixelSize(width: min(wanted.width, width - x), height: min(wanted.height, height - y))
        let result = try Bitmap(uninitialized: size, depth: depth, alpha: alpha)
        for row in 0..<size.height {
            let source = memory.start + (y + row) * bytesPerRow + x * depth.bytesPerPixel
            (result.memory.start + row * result.bytesPerRow).copyMemory(from: source, byteCount: result.bytesPerRow)
        }
        return result
    }

    private consuming func centred(on canvas: PixelSize) throws -> Bitmap {
        if canvas == size { return self }
        var result = try Bitmap(clear: canvas, depth: depth)
        result.fileDepth = fileDepth
        if alpha == .straight { result.alpha = .straight }
        let (left, top) = ((canvas.width - width) / 2, (canvas.height - height) / 2)
        for y in 0..<height {
            let row = result.memory.start + (top + y) * result.bytesPerRow + left * depth.bytesPerPixel
            row.copyMemory(from: memory.start + y * bytesPerRow, byteCount: bytesPerRow)
        }
        return result
    }
}
