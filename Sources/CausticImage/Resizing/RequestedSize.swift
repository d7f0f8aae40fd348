import CausticSupport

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
