import CausticSupport

/// What ffmpeg is told about the tracks that go into a file beside its video, which is its first input and file.
struct MuxerOptions {
    let format: PictureFormat
    let deadline: Deadline
    private(set) var files: [Descriptor] = []
    private(set) var inputs: [String] = []
    var outputs: [String] = []

    init(format: PictureFormat, deadline: Deadline) {
        self.format = format
        self.deadline = deadline
    }

    /// `options` open the file with a number. That number is the input's too.
    mutating func addInput(_ file: Descriptor, options: (Int) -> [String]) -> Int {
        files.append(file)
        inputs += options(files.count)
        return files.count
    }
}

/// The part of a clip that is kept, in seconds.
package struct Excerpt: Sendable {
    var start = 0.0
    /// Nil runs to the end.
    var duration: Double?

    var isWhole: Bool { start == 0 && duration == nil }
    var end: Double { start + (duration ?? .infinity) }
}
