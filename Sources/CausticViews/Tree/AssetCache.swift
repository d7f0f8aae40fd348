import CausticResources
import CausticSupport
import CausticText

/// What views have loaded or shaped. It outlasts a restart of the clock.
final class AssetCache {
    var pictures = InUseCache<PictureVersion, Picture>(isLazy: false)
    var inlinePictures = InUseCache<InlinePicture, Glyph>(isLazy: false)
    var texts = InUseCache<TextShaping, ShapedText>(isLazy: true)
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
        var value: Value
        var pass: Int
    }

    /// Whether values are small enough to be kept until there are twice as many as are in use.
    let isLazy: Bool
    private var entries: [Key: Entry] = [:]
    private var pass = 0
    private var wasAsked = false
    private var countAfterWeeding = 0

    init(isLazy: Bool) { self.isLazy = isLazy }

    mutating func value(for key: Key, orMake make: () throws -> Value) rethrows -> Value {
        wasAsked = true
        if let index = entries.index(forKey: key) {
            entries.values[index].pass = pass
            return entries.values[index].value
        }
        let value = try make()
        entries[key] = Entry(value: value, pass: pass)
        return value
    }

    mutating func endPass() {
        guard exchange(&wasAsked, with: false) else { return }
        defer { pass += 1 }
        guard !isLazy || entries.count > 2 * countAfterWeeding else { return }
        var unused: [Key] = []
        for index in entries.indices where entries.values[index].pass != pass {
            if isKnownUniquelyReferenced(&entries.values[index].value) { unused.append(entries.keys[index]) }
        }
        for key in unused { entries[key] = nil }
        countAfterWeeding = entries.count
    }
}
