import CExif
import CTIFF
import CausticSupport

/// Finds the directories in a TIFF, a BigTIFF or an EXIF block.
struct TIFFStructure {
    /// As in libtiff.
    private static let mostFields = 4096
    /// Enough to pass any pyramid, and an end to a chain that loops.
    private static let mostDirectories = 64
    private static let descriptiveTags = Set(ExifTags.lastingImageTags.map { TIFFDirectory.Tag($0.rawValue) })
    private static let longestExifValue = 4096

    private let file: [UInt8]
    private let isBigEndian: Bool
    private let isBigTIFF: Bool

    private var offsetSize: Int { isBigTIFF ? 8 : 4 }

    init(_ file: [UInt8]) {
        self.file = file
        isBigEndian = file.has("MM")
        isBigTIFF = file.has("II+") || file.has("MM\0+")
    }

    /// The chain of directories, as far as it can be read, each followed by the pictures that belong to it.
    func directories() -> [TIFFDirectory] {
        var found: [TIFFDirectory] = []
        var offset = integer(at: offsetSize, size: offsetSize)
        while found.count < Self.mostDirectories, !found.contains(where: { $0.offset == offset }),
            let (directory, next) = directory(at: offset)
        {
            let others = directory.fields[TIFFTAG_SUBIFD].map { Array($0.integers.prefix(Self.mostDirectories)) } ?? []
            found += [directory] + others.compactMap { self.directory(at: $0)?.directory }
            offset = next
        }
        return found
    }

    /// The fields that hold for any copy of the picture, with those of the camera and the place.
    func description(in directory: TIFFDirectory) -> TIFFDirectory {
        var description = TIFFDirectory(fields: directory.fields.filter { Self.descriptiveTags.contains($0.key) })
        description.children[TIFFTAG_GPSIFD] = child(TIFFTAG_GPSIFD, of: directory)
        guard var camera = child(TIFFTAG_EXIFIFD, of: directory) else { return description }
        camera.children[TIFFTAG_INTEROPERABILITYIFD] = child(TIFFTAG_INTEROPERABILITYIFD, of: camera)
        // These two hold offsets, which a move would break.
        camera.fields[TIFFTAG_INTEROPERABILITYIFD] = nil
        camera.fields[EXIFTAG_MAKERNOTE] = nil
        description.children[TIFFTAG_EXIFIFD] = camera
        return description
    }

    private func child(_ tag: TIFFDirectory.Tag, of parent: TIFFDirectory) -> TIFFDirectory? {
        guard let child = parent.integer(tag).flatMap(directory(at:))?.directory else { return nil }
        return TIFFDirectory(fields: child.fields.filter { $0.value.bytes.count <= Self.longestExifValue })
    }

    /// Nil unless its table lies within the file.
    private func directory(at offset: Int) -> (directory: TIFFDirectory, next: Int)? {
        guard offset >= TIFFDirectory.headerSize, offset < file.count else { return nil }
        let countSize = isBigTIFF ? 8 : 2
        let entrySize = 4 + 2 * offsetSize
        let count = integer(at: offset, size: countSize)
        guard (1...Self.mostFields).contains(count) else { return nil }
        let end = offset + countSize + count * entrySize
        guard end <= file.count else { return nil }

        var directory = TIFFDirectory(offset: offset)
        for entry in stride(from: offset + countSize, to: end, by: entrySize) {
            let type = TIFFDataType(UInt32(integer(at: entry + 2, size: 2)))
            guard type.size > 0 else { continue }
            let tag = TIFFDirectory.Tag(integer(at: entry, size: 2))
            guard let bytes = value(ofEntryAt: entry, type: type) else {
                directory.missingValues.insert(tag)
                continue
            }
            directory.fields[tag] = TIFFDirectory.Field(type: type, bytes: bytes, isBigEndian: isBigEndian)
        }
        return (directory, integer(at: end, size: offsetSize))
    }

    private func value(ofEntryAt entry: Int, type: TIFFDataType) -> ArraySlice<UInt8>? {
        let count = integer(at: entry + 4, size: offsetSize)
        guard (0...file.count).contains(count) else { return nil }
        let size = count * type.size
        let slot = entry + 4 + offsetSize
        let start = size <= offsetSize ? slot : integer(at: slot, size: offsetSize)
        return start >= 0 && start <= file.count - size ? file[start..<start + size] : nil
    }

    private func integer(at offset: Int, size: Int) -> Int {
        isBigEndian ? file.bigEndian(at: offset, size: size) : file.littleEndian(at: offset, size: size)
    }
}
