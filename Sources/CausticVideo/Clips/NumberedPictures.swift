import CausticCodecs
import CausticImage
import CausticSupport

/// Files such as `frame-%04d.png`, in the order of their numbers.
struct NumberedPictures: Clip {
    private final class Reader: FrameReader {
        let clip: NumberedPictures
        var index: Int

        init(_ clip: NumberedPictures, from index: Int) {
            self.clip = clip
            self.index = index
        }

        func next() -> ClipFrame? {
            guard index < clip.numbers.count else { return nil }
            defer { index += 1 }
            return ClipFrame(
                span: Double(index) / clip.frameRate..<Double(index + 1) / clip.frameRate,
                picture: Deferred { [clip, index] in Frame(try clip.picture(index)) })
        }
    }

    let size: PixelSize
    let frameRate: Double
    let format: PictureFormat
    private let pattern: NumberedPath
    private let numbers: [Int]
    private let decoder: PictureDecoder

    var pace: Pace { .steady }
    var duration: Double? { Double(numbers.count) / frameRate }

    /// Nil for a single file.
    init?(at location: Location, frameRate: Double, decoder: PictureDecoder) throws {
        guard case .file(let path) = location, let pattern = NumberedPath(ofInput: path) else { return nil }
        numbers = pattern.existingNumbers()
        for number in numbers { InputLog.note(pattern[number]) }
        InputLog.note(searchedInVain: FileName(path).folder)
        guard let first = numbers.first else {
            throw CausticError(.failure, "there are no such files, as '\(pattern[0])' or '\(pattern[1])' would be")
        }
        if let (last, _) = zip(numbers, numbers.dropFirst()).first(where: { $1 != $0 + 1 }) {
            decoder.warn("\(path): there is no '\(pattern[last + 1])'; the frames after it move up")
        }
        let file = try Location.file(pattern[first]).read(limit: PictureDecoder.maximumFileSize)
        size = try decoder.still(in: file, named: pattern[first]).size
        format = Codec(sniffing: file)?.format ?? .png
        self.pattern = pattern
        self.frameRate = frameRate
        self.decoder = decoder
    }

    func frames(from time: Double, deadline: Deadline) -> any FrameReader {
        Reader(self, from: Int(min(max(time * frameRate, 0), Double(numbers.count - 1))))
    }

    private func picture(_ index: Int) throws -> Bitmap {
        let path = pattern[numbers[index]]
        let picture = try decoder.read(.file(path))
        guard picture.size == size else {
            throw CausticError(.failure, "this frame is \(picture.size), and the first is \(size)", at: path)
        }
        return picture
    }
}
