import CausticCodecs
import CausticSupport

/// What ffmpeg is told about the tracks that go into a file beside its video, which is its first input and file.
struct MuxerOptions {
    let format: PictureFormat
    let deadline: Deadline
    private(set) var files: [Descriptor] = []
    private(set) var inputs: [String] = []
    var outputs: [String] = []
    /// Further outputs, which decode what is copied, and only so that damage is heard of.
    var trials: [String] = []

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
