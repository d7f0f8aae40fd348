import CausticCodecs
import CausticImage
import CausticSupport
import CausticVideo

/// Where a pipeline's frames go, and in what form. Whatever is written is there whole or not at all.
package struct Output: Sendable {
    package let location: Location
    package let encoder: PictureEncoder
    /// Where `location` is the first of a sequence: an animation's frames then have a file each.
    package var numbering: NumberedPath?
    /// Whether the older files of a longer sequence may be removed.
    package var overwrites = false
    /// Where the file waits, if it replaces another.
    package var batch: OutputBatch?
    package var background = RGBA.clear
    package var limit = AnimationLimit.standard

    var deadline: Deadline { encoder.options.deadline }

    package init(_ location: Location, encoder: PictureEncoder) {
        self.location = location
        self.encoder = encoder
    }

    func leftovers(afterWriting count: () throws -> Int) throws -> LeftoverFiles {
        try numbering.map { try LeftoverFiles(of: $0, mayRemove: overwrites, count: count) } ?? .none
    }
}
