import CausticSupport
import CausticText

/// What views have loaded or shaped. It outlasts a restart of the clock.
final class AssetCache {
    var pictures = InUseCache<PictureVersion, Picture>()
    var inlinePictures = InUseCache<InlinePicture, Glyph>()
    var texts = InUseCache<TextShaping, ShapedText>()
    /// Files are not looked at again until the renderer is asked for another picture.
    var pictureFiles: [PictureRequest: PictureVersion] = [:]
    var typefaces: [FamilyRequest: Typeface] = [:]

    func forgetFiles() {
        pictureFiles = [:]
        typefaces = [:]
    }

    func endPass() {
        pictures.endPass()
        inlinePictures.endPass()
        texts.endPass()
    }
}

/// Values that last for as long as a node holds them, or the latest pass that asked for any asked for them.
struct InUseCache<Key: Hashable, Value: AnyObject> {
    private struct Entry {
        weak var value: Value?
    }

    private var entries: [Key: Entry] = [:]
    private var current: [ObjectIdentifier: Value] = [:]
    private var previous: [ObjectIdentifier: Value] = [:]
    private var countAfterWeeding = 0

    mutating func value(for key: Key, orMake make: () throws -> Value) rethrows -> Value {
        let known = entries[key]?.value
        let value = try known ?? make()
        if known == nil { entries[key] = Entry(value: value) }
        current[ObjectIdentifier(value)] = value
        return value
    }

    mutating func endPass() {
        guard !current.isEmpty else { return }
        previous = exchange(&current, with: [:])
        guard entries.count > 2 * max(countAfterWeeding, previous.count) else { return }
        entries = entries.filter { $0.value.value != nil }
        countAfterWeeding = entries.count
    }
}
