/// Writes the text of one function in LLVM's intermediate representation.
///
/// Pointers are written with their types, which is the one form that every version from 14 on reads.
final class IRWriter {
    /// A stretch of the function. Several can grow at once, and are joined at the end.
    struct Section {
        fileprivate(set) var text = ""
        /// The label of the block that is being written.
        fileprivate(set) var block: String

        init(label: String) {
            block = label
            text = "\(label):\n"
        }
    }

    enum Element: String {
        case float, double
        case bit = "i1"
        case int = "i32"
    }

    /// Ends a branch whose first way is rarely taken.
    static let unlikely = #"!prof !{!"branch_weights", i32 1, i32 100000}"#

    let target: CodeTarget
    /// Each value is this many vectors, so that the processor has independent work while one waits for a result.
    let vectorsPerValue: Int
    /// Where instructions go.
    var section: Section

    private let vectorTypes: [Element: String]
    private var nameCount = 0

    var bytesPerValue: Int { 4 * target.lanesPerVector * vectorsPerValue }

    init(target: CodeTarget, vectorsPerValue: Int, section: Section) {
        self.vectorsPerValue = vectorsPerValue
        self.target = target
        self.section = section
        let elements: [Element] = [.float, .double, .bit, .int]
        vectorTypes = Dictionary(
            uniqueKeysWithValues: elements.map { ($0, "<\(target.lanesPerVector) x \($0.rawValue)>") })
    }

    func vector(of element: Element) -> String { vectorTypes[element, default: ""] }

    /// A constant vector with one number in every lane.
    func splat(_ number: String, of element: Element) -> String {
        let single = "<1 x \(element.rawValue)>"
        return
            "shufflevector (\(single) <\(element.rawValue) \(number)>, \(single) undef, \(vector(of: .int)) zeroinitializer)"
    }

    func makeLabel() -> String {
        nameCount += 1
        return "n\(nameCount)"
    }

    /// Writes an instruction, and returns the name of its result.
    func value(_ instruction: String) -> String {
        let name = "%" + makeLabel()
        write("\(name) = \(instruction)")
        return name
    }

    func write(_ instruction: String) {
        section.text += instruction
        section.text += "\n"
    }

    /// The block before it has to have ended with a branch.
    func begin(block label: String) {
        write("\(label):")
        section.block = label
    }

    /// A pointer to a value of this type, at so many bytes from an `i8*`.
    func address(_ base: String, plus offset: Int, of type: String) -> String {
        value("bitcast i8* \(value("getelementptr i8, i8* \(base), i64 \(offset)")) to \(type)*")
    }
}
